#include "io/document/faults.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/text.hpp"

namespace troupe::detail {

void refuse(Diagnostics& diagnostics, std::size_t offset, std::string_view message) {
  diagnostics.error(originAt(offset), "{}", message);
  diagnostics.throwIfAny();
  std::abort();  // Not reached: there is at least one problem.
}

void refuseNesting(Diagnostics& diagnostics, std::size_t offset) {
  refuse(diagnostics, offset,
         fmt::format("the nesting of lists and mappings is over the limit of {} deep", maxNesting));
}

void refuseLength(Diagnostics& diagnostics, std::size_t offset, std::size_t limit) {
  refuse(diagnostics, offset, fmt::format("this list is over the limit of {} actors or other items", limit));
}

void refuseEmpty(Diagnostics& diagnostics) {
  refuse(diagnostics, 0, "the file is empty; expected a mapping of keys to values");
}

void refuseSize(const std::string& path, std::size_t maxBytes) {
  std::size_t count = maxBytes;
  std::string_view unit = "bytes";
  for (const std::string_view larger : {"KiB", "MiB", "GiB"}) {
    if (count == 0 || count % 1024 != 0) break;
    count /= 1024;
    unit = larger;
  }
  throw InputError(path, fmt::format("the file is larger than the limit of {} {}", count, unit));
}

void checkKeys(std::span<const Value::Member> members, Diagnostics& diagnostics) {
  constexpr std::size_t fewKeys = 16;
  std::set<std::string_view> seen;
  for (auto member = members.begin(); member != members.end(); ++member) {
    const bool repeats = members.size() <= fewKeys
                             ? std::ranges::find(members.begin(), member, member->key, &Value::Member::key) != member
                             : !seen.insert(member->key).second;
    if (repeats) diagnostics.error(member->keyOrigin, "duplicate key {}; keep only one of them", inQuotes(member->key));
  }
}

}  // namespace troupe::detail
