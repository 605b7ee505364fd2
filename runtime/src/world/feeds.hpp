#pragma once

#include <troupe/world/frame.hpp>

#include "world/shown_names.hpp"

namespace troupe::detail {

/// What has happened since one FrameReader last read, and is not to be seen in the state.
struct Feed {
  Frame frame;  ///< The one that it read then.
  bool restarted = true;
  std::vector<Cue> cues;
  std::vector<std::pair<Seat, SeatMessage>> messages;
  std::vector<ActorId> teleports;
};

/// Passes such things on to each reader that there is. None of it is state.
class Feeds {
 public:
  std::shared_ptr<Feed> open() {
    std::erase_if(feeds_, [](const std::weak_ptr<Feed>& feed) { return feed.expired(); });
    auto feed = std::make_shared<Feed>();
    feeds_.push_back(feed);
    return feed;
  }

  /// Calls `add(feed)` for each, unless the step is a rerun.
  template <class Add>
  void post(Add add) const {
    if (!muted) forEach(add);
  }

  /// To be called when the state has been replaced.
  void restored() {
    muted = false;
    post([](Feed& feed) {
      feed.restarted = true;
      feed.teleports.clear();
    });
  }

  void keepNames(const KeepName& keep) const {
    forEach([&](const Feed& feed) {
      keepNamesOf(feed.frame, keep);
      for (const Cue& cue : feed.cues) keep(cue.name);
      for (const auto& [seat, message] : feed.messages) keep(message.name);
    });
  }

  bool muted = false;

 private:
  template <class Visit>
  void forEach(Visit visit) const {
    for (const std::weak_ptr<Feed>& weak : feeds_) {
      if (const std::shared_ptr<Feed> feed = weak.lock()) visit(*feed);
    }
  }

  std::vector<std::weak_ptr<Feed>> feeds_;
};

}  // namespace troupe::detail
