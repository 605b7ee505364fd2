#pragma once

#include <memory>

namespace troupe::detail {

/// Keeps something from being freed, and gives no access to it. So it is no part of its owner's value, and any thread
/// may change it while the owner is const.
class KeepAlive {
 public:
  KeepAlive() = default;
  KeepAlive(const KeepAlive& other);
  KeepAlive(KeepAlive&& other) noexcept = default;
  KeepAlive& operator=(KeepAlive other) noexcept;
  ~KeepAlive() = default;

  /// In place of what it kept before.
  void keep(std::shared_ptr<const void> object) const;

 private:
  mutable std::shared_ptr<const void> kept_;
};

}  // namespace troupe::detail
