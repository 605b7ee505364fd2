#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <map>

#include "cli/trials/trial.hpp"

namespace troupe::detail {

/// Plays several trials at once, each in a process of its own, so that one that crashes harms no other.
class TrialPool {
 public:
  struct Finished {
    std::int64_t key;
    TrialResult result;
  };

  /// By default, and for 0, as many at once as there are cores.
  explicit TrialPool(std::optional<int> jobs);

  bool hasRoom() const { return running_.size() < jobs_; }
  bool isIdle() const { return running_.empty(); }
  /// No other that is running may have the key.
  void start(std::int64_t key, Trial trial);
  /// One that has ended. It waits for that, but not so long that a display of progress would stand still.
  std::optional<Finished> next();

 private:
  std::size_t jobs_;
  std::mutex mutex_;
  std::condition_variable anyEnded_;
  std::deque<std::pair<std::int64_t, Ending>> ended_;
  std::map<std::int64_t, std::future<void>> running_;  ///< Last, since to destroy it waits for them.
};

}  // namespace troupe::detail
