#include "io/script/expected_values.hpp"

#include <cmath>

#include "core/value_reader.hpp"

namespace troupe::detail {
namespace {

/// Whole numbers are compared exactly, and others as the floats that the state holds.
bool isAtMost(const Value& lesser, const Value& greater) {
  if (lesser.asInteger() != nullptr && greater.asInteger() != nullptr)
    return *lesser.asInteger() <= *greater.asInteger();
  return lesser.toFloat() <= greater.toFloat();
}

}  // namespace

bool isRange(const Value& expected) {
  const auto isBound = [](const Value::Member& each) {
    return (each.key == "min" || each.key == "max") && each.value.toFloat();
  };
  return !membersIn(expected).empty() && std::ranges::all_of(membersIn(expected), isBound);
}

bool fulfils(const Value& found, const Value& expected, float within) {
  if (found.toFloat() && isRange(expected)) {
    return std::ranges::all_of(membersIn(expected), [&](const Value::Member& bound) {
      return bound.key == "min" ? isAtMost(bound.value, found) : isAtMost(found, bound.value);
    });
  }
  if (const auto* members = expected.asMap()) {
    return std::ranges::all_of(*members, [&](const Value::Member& member) {
      const std::size_t axis = member.key.size() == 1 ? std::string_view("xyzw").find(member.key) : SIZE_MAX;
      const bool isAxis = found.asList() != nullptr && axis < found.asList()->size();
      const Value* part = isAxis ? &(*found.asList())[axis] : found.find(member.key);
      return part != nullptr && fulfils(*part, member.value, within);
    });
  }
  if (expected.asList() != nullptr && found.asList() != nullptr) {
    return std::ranges::equal(*found.asList(), *expected.asList(),
                              [&](auto& a, auto& b) { return fulfils(a, b, within); });
  }
  return found == expected || (within > 0 && found.toFloat() && expected.toFloat() &&
                               std::abs(*found.toFloat() - *expected.toFloat()) <= within);
}

float angleNear(float degrees, const Value& expected) {
  float sum = expected.toFloat().value_or(0);
  for (const Value::Member& bound : membersIn(expected)) sum += *bound.value.toFloat() / 2;
  // With one bound alone, every angle would do for some number of turns.
  return membersIn(expected).size() == 1 ? degrees : degrees + 360 * std::round((sum - degrees) / 360);
}

std::string wishText(const Value& expected) {
  if (!isRange(expected)) return "be " + toJson(expected);
  const Value* least = expected.find("min");
  const Value* most = expected.find("max");
  if (least != nullptr && most != nullptr) return fmt::format("be from {} to {}", toJson(*least), toJson(*most));
  return least != nullptr ? "be at least " + toJson(*least) : "be at most " + toJson(*most);
}

}  // namespace troupe::detail
