#pragma once

#include <map>
#include <troupe/core/value.hpp>

namespace troupe::detail {

/// The checksum of a save is of its values alone: neither spacing nor the order of keys counts.
class Checksum {
 public:
  /// For a list whose items are not in it: counts the next of them.
  void addItem(const Value& list, const Value& item);
  std::uint64_t of(const Value& value) const;

 private:
  std::uint64_t withItem(std::uint64_t sum, const Value& item) const;

  std::map<const Value*, std::uint64_t> sums_;
};

}  // namespace troupe::detail
