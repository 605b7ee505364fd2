#pragma once

#include <troupe/world/frame.hpp>

namespace troupe::detail {

/// What has happened since one FrameReader last read, and is not to be seen in the state.
struct Feed {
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
    if (muted) return;
    for (const std::weak_ptr<Feed>& weak : feeds_) {
      if (const std::shared_ptr<Feed> feed = weak.lock()) add(*feed);
    }
  }

  /// To be called when the state has been replaced.
  void restored() {
    muted = false;
    post([](Feed& feed) {
      feed.restarted = true;
      feed.teleports.clear();
    });
  }

  bool muted = false;

 private:
  std::vector<std::weak_ptr<Feed>> feeds_;
};

}  // namespace troupe::detail
