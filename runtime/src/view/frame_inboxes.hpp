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
    if (!muted) forEach(add);
  }

  void restored() override {
    muted = false;
    post([](FrameInbox& inbox) {
      inbox.restarted = true;
      inbox.teleports.clear();
    });
  }

  void keepNames(const KeepName& keep) const override {
    forEach([&](const FrameInbox& inbox) {
      keepNamesOf(inbox.frame, keep);
      for (const Cue& cue : inbox.cues) keep(cue.name);
      for (const auto& [seat, message] : inbox.messages) keep(message.name);
    });
  }

  bool muted = false;

 private:
  template <class Visit>
  void forEach(Visit visit) const {
    for (const std::weak_ptr<FrameInbox>& weak : inboxes_) {
      if (const std::shared_ptr<FrameInbox> inbox = weak.lock()) visit(*inbox);
    }
  }

  std::vector<std::weak_ptr<FrameInbox>> inboxes_;
};

}  // namespace troupe::detail
