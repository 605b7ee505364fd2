#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

namespace troupe::detail {

/// Immutable objects by the digest of what they are made from, for any number of threads. The pool owns none of them:
/// each is freed with its last user.
template <class T>
class SharedPool {
 public:
  /// The object with this digest, or else the one that `make` returns, which may be null. Threads that want the same
  /// object wait for the first to make it, and no others do.
  template <class Make>
  std::shared_ptr<const T> share(std::uint64_t digest, Make make) {
    const std::shared_ptr<Slot> slot = slotFor(digest);
    const std::scoped_lock lock(slot->making);
    if (slot->object == nullptr) slot->object = make();
    return slot->object != nullptr ? std::shared_ptr<const T>(slot, slot->object.get()) : nullptr;
  }

 private:
  struct Slot {
    std::mutex making;
    std::unique_ptr<const T> object;
  };

  std::shared_ptr<Slot> slotFor(std::uint64_t digest) {
    const std::scoped_lock lock(finding_);
    if (slots_.size() > sweepFrom_) {
      std::erase_if(slots_, [](const auto& entry) { return entry.second.expired(); });
      sweepFrom_ = 2 * slots_.size();
    }
    std::weak_ptr<Slot>& known = slots_[digest];
    std::shared_ptr<Slot> slot = known.lock();
    if (slot == nullptr) known = slot = std::make_shared<Slot>();
    return slot;
  }

  std::mutex finding_;
  std::map<std::uint64_t, std::weak_ptr<Slot>> slots_;
  std::size_t sweepFrom_ = 0;
};

}  // namespace troupe::detail
