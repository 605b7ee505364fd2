#pragma once

#include <troupe/world/frame.hpp>

#include "actors/feature.hpp"
#include "view/shown_names.hpp"

namespace troupe::detail {

/// What has happened since one FrameReader last read, and is not to be seen in the state.
struct FrameInbox {
  Frame frame;  ///< The one that it read then.
  bool restarted = true;
  std::vector<Cue> cues;
  std::vector<std::pair<Seat, SeatMessage>> messages;
  std::vector<ActorId> teleports;
  std::vector<std::string> logs;
  std::vector<DebugLine> lines;
  // What rollbacks have done.
  std::vector<std::uint64_t> cancelled;
  std::vector<ActorId> replaced;  ///< Each now stands for another actor.
  std::vector<std::pair<ActorId, Correction>> corrections;
};

/// Passes such things on to each reader that there is. None of it is state.
class FrameInboxes final : public Feature {
 public:
  std::shared_ptr<FrameInbox> open() {
    std::erase_if(inboxes_, [](const std::weak_ptr<FrameInbox>& inbox) { return inbox.expired(); });
    auto inbox = std::make_shared<FrameInbox>();
    inboxes_.push_back(inbox);
    return inbox;
  }

  bool areRead() const {
    return std::ranges::any_of(inboxes_, [](const std::weak_ptr<FrameInbox>& inbox) { return !inbox.expired(); });
  }

  /// Calls `add(inbox)` for each, unless the step is a rerun.
  template <class Add>
  void post(Add add) const {
    if (!muted) postAnyway(add);
  }

  template <class Add>
  void postAnyway(Add add) const {
    for (const std::weak_ptr<FrameInbox>& weak : inboxes_) {
      if (const std::shared_ptr<FrameInbox> inbox = weak.lock()) add(*inbox);
    }
  }

  void restored() override {
    muted = false;
    if (rollingBack) return;
    post([](FrameInbox& inbox) {
      inbox.restarted = true;
      inbox.teleports.clear();
      inbox.corrections.clear();
    });
  }

  void keepNames(const KeepName& keep) const override {
    postAnyway([&](const FrameInbox& inbox) {
      keepNamesOf(inbox.frame, keep);
      for (const Cue& cue : inbox.cues) keep(cue.name);
      for (const auto& [seat, message] : inbox.messages) keep(message.name);
    });
  }

  bool muted = false;
  bool rollingBack = false;

 private:
  std::vector<std::weak_ptr<FrameInbox>> inboxes_;
};

}  // namespace troupe::detail
