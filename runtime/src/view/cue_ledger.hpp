#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "actors/timeline.hpp"
#include "view/frame_inboxes.hpp"

namespace troupe::detail {

/// Passes the cues and the messages of hooks on to frames, so that across rollbacks each is shown once, or cancelled.
///
/// A rollback puts those of the steps that it undoes in doubt. One that happens again, nearly as it did, clears that
/// doubt and is not shown again. One that stays in doubt for long enough is cancelled.
class CueLedger final : public Feature {
 public:
  CueLedger(const Game& game, const Timeline& timeline, FrameInboxes& inboxes);

  /// Whether `add` would make any difference.
  bool isWanted() const { return (!inboxes_->muted || inboxes_->rollingBack) && inboxes_->areRead(); }

  /// With a seat, it is a message.
  void add(Cue cue, std::optional<Seat> to = {});

  /// At the end of a step that is shown, and of a rollback.
  void settle();

  void restored() override;
  void keepNames(const KeepName& keep) const override;

 private:
  struct Entry {
    Step step;
    std::optional<Seat> to;
    Cue cue;
  };

  void recogniseDoubted();
  void show(Entry entry);

  const Timeline* timeline_;
  FrameInboxes* inboxes_;
  std::int64_t slack_;   ///< By how many steps a correction may move a cue.
  std::int64_t memory_;  ///< For how many steps one is remembered.
  std::uint64_t lastId_ = 0;
  Step forgotten_;  ///< Up to here.

  std::deque<Entry> shown_;  ///< By step.
  std::vector<Entry> doubted_;
  std::vector<Entry> fresh_;  ///< Not settled yet, by step. One that was recognised has an id.
};

}  // namespace troupe::detail
