#include <mutex>
#include <troupe/core/keep_alive.hpp>

namespace troupe::detail {
namespace {

std::unique_lock<std::mutex> lockAllKept() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

}  // namespace

KeepAlive::KeepAlive(const KeepAlive& other) {
  const auto lock = lockAllKept();
  kept_ = other.kept_;
}

KeepAlive& KeepAlive::operator=(KeepAlive other) noexcept {
  kept_.swap(other.kept_);
  return *this;
}

void KeepAlive::keep(std::shared_ptr<const void> object) const {
  const auto lock = lockAllKept();
  kept_.swap(object);  // So that the earlier one is freed outside the lock.
}

}  // namespace troupe::detail
