#pragma once

#include <fmt/format.h>

#include <span>
#include <string>
#include <string_view>
#include <troupe/core/ids.hpp>
#include <troupe/core/name.hpp>
#include <vector>

namespace troupe::detail {

/// The length of the longest prefix that is well-formed UTF-8.
std::size_t validUtf8Length(std::string_view text);

/// The text with U+FFFD in place of whatever is not UTF-8.
std::string asValidUtf8(std::string_view text);

/// The number of characters in well-formed UTF-8.
std::size_t characterCount(std::string_view text);

/// Whether the text can be a name: UTF-8 without control characters.
bool isValidName(std::string_view text);

/// The text, cut to a length that suits a message.
std::string shortened(std::string_view text);

/// The text as a JSON string, cut to a length that suits a message.
std::string inQuotes(std::string_view text);

/// `; did you mean "x"?` for the nearest candidate, or nothing if none is near.
std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates);

/// The end of a message about an unknown word: the nearest candidate if one is near, and otherwise all of them.
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

/// `a, b or c`.
std::string alternatives(std::span<const std::string_view> words);

/// The id in `Class#id` or `#id`; 0 if the label is not of that form.
ActorId idInLabel(std::string_view label);

/// The `name` of each item.
template <class Range>
std::vector<std::string_view> namesOf(const Range& items) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace troupe::detail

template <>
struct fmt::formatter<troupe::Name> : formatter<std::string_view> {
  auto format(troupe::Name name, format_context& context) const {
    return formatter<std::string_view>::format(name.text(), context);
  }
};
