#pragma once

#include <atomic>
#include <exception>
#include <mutex>
#include <troupe/core/workers.hpp>
#include <vector>

namespace troupe::detail {

/// What the calls of a task have thrown. Only that of the lowest index is kept, so their order does not matter.
class FirstFailure {
 public:
  void attempt(Task task, std::size_t index, int thread) noexcept;
  /// And forgets it.
  void throwIfAny();

 private:
  std::mutex mutex_;
  std::exception_ptr failure_;
  std::size_t index_ = 0;
};

/// Shares the indices of a task among a leader, who is thread 0, and whichever helpers are there. Each thread has the
/// same part of them every time, which is then in its cache. One that has finished its own takes from the others.
class Crew {
 public:
  explicit Crew(int threads) : shares_(static_cast<std::size_t>(threads)) {}

  /// There is one leader at a time.
  bool tryToLead() { return !isLed_.exchange(true, std::memory_order_acquire); }
  void stopLeading() { isLed_.store(false, std::memory_order_release); }
  /// Returns whether that thread lacked a helper. The leader must then have `help` called for it, or `vacate`.
  bool fill(int thread);
  void vacate(int thread) { shareOf(thread).hasHelper = false; }
  void lead(std::size_t count, Task task, Workers::Order order);

  /// Works until there has been nothing to do for a while.
  void help(int thread);

 private:
  /// The indices from `first` up to `end`.
  struct alignas(8) Range {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  struct alignas(128) Share {
    std::atomic<Range> left;
    std::atomic<bool> hasHelper;
  };

  Share& shareOf(int thread) { return shares_[static_cast<std::size_t>(thread)]; }
  void work(int thread);
  std::uint32_t empty(Share& share, bool isOwn, int thread);

  std::vector<Share> shares_;
  std::atomic<bool> isLed_;
  FirstFailure failure_;
  Task task_{};  ///< It may be read only by who has taken an index.
  std::atomic<Workers::Order> order_;
  alignas(128) std::atomic<std::size_t> unfinished_;
};

}  // namespace troupe::detail
