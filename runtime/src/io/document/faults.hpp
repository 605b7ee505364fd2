#pragma once

#include <span>

#include "io/document.hpp"

// The faults that JSON and YAML have in common.
namespace troupe::detail {

constexpr Origin originAt(std::size_t offset, std::size_t length = 0) {
  return {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(length)};
}

/// Ends the reading of a file: throws this fault, with those that were found before.
[[noreturn]] void refuse(Diagnostics& diagnostics, std::size_t offset, std::string_view message);
[[noreturn]] void refuseNesting(Diagnostics& diagnostics, std::size_t offset);
[[noreturn]] void refuseLength(Diagnostics& diagnostics, std::size_t offset, std::size_t limit);
[[noreturn]] void refuseEmpty(Diagnostics& diagnostics);
[[noreturn]] void refuseSize(const std::string& path, std::size_t maxBytes);

/// Reports each key that repeats an earlier one.
void checkKeys(std::span<const Value::Member> members, Diagnostics& diagnostics);

}  // namespace troupe::detail
