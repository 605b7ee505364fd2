#pragma once

#include <troupe/io/replay.hpp>

namespace troupe::detail {

/// Collects the places at which values differ, down to the members of mappings and the items of long lists.
class Differences {
 public:
  static constexpr std::size_t usualLimit = 100;

  explicit Differences(std::size_t limit = usualLimit) : limit_(limit) {}

  /// A value that is null is not there.
  void compare(const std::string& actor, const std::string& field, const Value* before, const Value* after);

  std::vector<Difference> found;

 private:
  std::size_t limit_;
};

/// All that differs between the contents of two saves. Actors are matched by their ids, and seats by their numbers.
std::vector<Difference> differencesOfSaves(const Value& before, const Value& after);

/// For `--json`.
Value toValue(std::span<const Difference> differences);

}  // namespace troupe::detail
