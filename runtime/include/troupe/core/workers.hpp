#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace troupe {

namespace detail {

class Crew;

/// A function that is borrowed, so that to pass it allocates nothing.
struct Task {
  const void* closure;
  void (*call)(const void* closure, std::size_t index, int thread);
};

}  // namespace detail

/// The threads that a step may use. No result depends on how many they are. Copies share the same threads, and a world
/// that finds them busy works alone.
class Workers {
 public:
  /// Has another thread call `job` once. A job returns after a millisecond without work, and nothing waits for one that
  /// starts late.
  using Launch = std::function<void(std::function<void()> job)>;
  /// From which end each thread goes through its share.
  enum class Order { forward, backward };

  static constexpr int maxThreads = 256;

  /// Only the thread that steps.
  Workers() = default;
  /// So many in all, from 1 to `maxThreads`. It starts all but the one that steps, and they end with the last copy.
  explicit Workers(int threads);
  /// The same, with threads that the host lends.
  Workers(int threads, Launch launch);

  /// With the one that steps.
  int threads() const { return threads_; }

  /// Calls `task(index, thread)` for each index below `count`, and waits for all. Calls that run at once have different
  /// numbers for `thread`, below `threads()`. If any throw, it throws what the one with the lowest index did.
  template <class Function>
  void forEach(std::size_t count, const Function& task, Order order = Order::forward) const {
    const auto call = [](const void* closure, std::size_t index, int thread) {
      (*static_cast<const Function*>(closure))(index, thread);
    };
    run(count, {&task, call}, order);
  }

  /// These if the work is worth sharing, and otherwise only the thread that steps.
  const Workers& onlyIf(bool isWorthSharing) const;

 private:
  void run(std::size_t count, detail::Task task, Order order) const;

  int threads_ = 1;
  std::shared_ptr<detail::Crew> crew_;
  Launch launch_;
};

}  // namespace troupe
