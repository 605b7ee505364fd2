#include "core/workers/crew.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "platform/extensions.hpp"
#include "platform/float_mode.hpp"

namespace troupe::detail {
namespace {

/// To wake a thread takes longer than many a task, so a helper stays awake through the gaps of a step.
constexpr std::chrono::milliseconds patience(1);

/// Spins for some microseconds at most, and returns whether it came true. If not, others get the core first.
template <class Condition>
bool waitBriefly(Condition holds) {
  for (int spins = 0; spins < 256; ++spins) {
    if (holds()) return true;
    relaxWhileSpinning();
  }
  std::this_thread::yield();
  return false;
}

}  // namespace

void FirstFailure::attempt(Task task, std::size_t index, int thread) noexcept {
  try {
    task.call(task.closure, index, thread);
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    if (failure_ != nullptr && index_ < index) return;
    failure_ = std::current_exception();
    index_ = index;
  }
}

void FirstFailure::throwIfAny() {
  if (failure_ != nullptr) std::rethrow_exception(std::exchange(failure_, nullptr));
}

bool Crew::fill(int thread) {
  std::atomic<bool>& hasHelper = shareOf(thread).hasHelper;
  return !hasHelper && !hasHelper.exchange(true);
}

void Crew::lead(std::size_t count, Task task, Workers::Order order) {
  task_ = task;
  order_.store(order, std::memory_order_relaxed);
  unfinished_.store(count, std::memory_order_relaxed);
  const auto firstOf = [&](std::uint64_t thread) {
    return static_cast<std::uint32_t>((count * thread + shares_.size() - 1) / shares_.size());
  };
  for (std::size_t thread = shares_.size(); thread-- > 0;)
    shares_[thread].left.store({firstOf(thread), firstOf(thread + 1)}, std::memory_order_release);
  work(0);
  while (!waitBriefly([&] { return unfinished_.load(std::memory_order_acquire) == 0; })) {
  }
  failure_.throwIfAny();
}

void Crew::help(int thread) {
  using Clock = std::chrono::steady_clock;
  const StandardFloatMode floatMode;
  const auto hasWork = [&own = shareOf(thread).left] {
    const Range left = own.load(std::memory_order_relaxed);
    return left.first < left.end;
  };
  const auto findsWork = [&] {
    if (waitBriefly(hasWork)) return true;
    for (const auto end = Clock::now() + patience; Clock::now() < end;) {
      if (waitBriefly(hasWork)) return true;
    }
    return false;
  };
  while (findsWork()) work(thread);
  vacate(thread);
}

void Crew::work(int thread) {
  std::size_t finished = 0;
  for (std::size_t turn = 0; turn < shares_.size(); ++turn)
    finished += empty(shares_[(static_cast<std::size_t>(thread) + turn) % shares_.size()], turn == 0, thread);
  unfinished_.fetch_sub(finished, std::memory_order_acq_rel);
}

/// Returns how many it took. Others begin at the end that the owner comes to last.
std::uint32_t Crew::empty(Share& share, bool isOwn, int thread) {
  std::uint32_t taken = 0;
  for (Range left = share.left.load(std::memory_order_relaxed); left.first < left.end;) {
    const bool fromFirst = isOwn == (order_.load(std::memory_order_relaxed) == Workers::Order::forward);
    const Range rest = fromFirst ? Range{left.first + 1, left.end} : Range{left.first, left.end - 1};
    if (!share.left.compare_exchange_weak(left, rest, std::memory_order_acquire, std::memory_order_relaxed)) continue;
    failure_.attempt(task_, fromFirst ? left.first : rest.end, thread);
    ++taken;
    left = rest;
  }
  return taken;
}

}  // namespace troupe::detail
