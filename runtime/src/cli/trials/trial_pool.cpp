#include "cli/trials/trial_pool.hpp"

namespace troupe::detail {

TrialPool::TrialPool(std::optional<int> jobs) : jobs_(std::max<std::size_t>(jobsAtOnce(jobs), 1)) {}

void TrialPool::start(std::int64_t key, Trial trial) {
  const auto await = [this, key, ending = startApart([trial = std::move(trial)] { return trial.play(); })] {
    Ending found = ending();
    const std::scoped_lock lock(mutex_);
    ended_.emplace_back(key, std::move(found));
    anyEnded_.notify_one();
  };
  running_[key] = std::async(usefulThreads() > 0 ? std::launch::async : std::launch::deferred, await);
  if (usefulThreads() == 0) running_[key].wait();
}

std::optional<TrialPool::Finished> TrialPool::next() {
  std::unique_lock lock(mutex_);
  if (!anyEnded_.wait_for(lock, std::chrono::milliseconds(100), [this] { return !ended_.empty(); }))
    return std::nullopt;
  const auto [key, ending] = std::move(ended_.front());
  ended_.pop_front();
  running_.erase(key);
  return Finished{key, TrialResult::of(ending)};
}

}  // namespace troupe::detail
