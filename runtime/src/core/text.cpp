#include "core/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <troupe/core/value.hpp>

namespace troupe::detail {
namespace {

constexpr std::size_t longestQuote = 60;

char lowerCase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Insertions, deletions, changes and swaps of neighbours, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  const auto same = [&](std::size_t i, std::size_t j) { return lowerCase(a[i - 1]) == lowerCase(b[j - 1]); };
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::size_t validUtf8Length(std::string_view text) {
  unsigned char bits = 0;  // Most text is all ASCII, which this loop finds out far sooner.
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return bits < 0x80 ? text.size() : std::min(utf8::find_invalid(text), text.size());
}

std::string asValidUtf8(std::string_view text) { return utf8::replace_invalid(text); }

std::size_t characterCount(std::string_view text) { return utf8::unchecked::distance(text.begin(), text.end()); }

bool isValidName(std::string_view text) {
  const auto isControl = [](unsigned char c) { return c < 0x20 || c == 0x7F; };
  return std::ranges::none_of(text, isControl) && validUtf8Length(text) == text.size();
}

ActorId idInLabel(std::string_view label) {
  const std::size_t mark = label.find('#');
  if (mark == std::string_view::npos) return {};
  ActorId id;
  const char* end = label.data() + label.size();
  return std::from_chars(label.data() + mark + 1, end, id.value).ptr == end ? id : ActorId{};
}

std::string shortened(std::string_view text) {
  if (text.size() <= longestQuote) return std::string(text);
  const std::string start = asValidUtf8(text.substr(0, 2 * longestQuote));
  return start.substr(0, validUtf8Length(start.substr(0, longestQuote))) + "...";
}

std::string inQuotes(std::string_view text) { return toJson(shortened(text)); }

std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates) {
  if (word.size() > longestQuote) return {};
  std::size_t tooFar = std::max<std::size_t>(word.size() / 3, 1) + 1;
  std::string hint;
  for (const std::string_view candidate : candidates) {
    if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= tooFar) continue;
    if (const std::size_t edits = editDistance(word, candidate); edits < tooFar) {
      tooFar = edits;
      hint = fmt::format("; did you mean {}?", inQuotes(candidate));
    }
  }
  return hint;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  if (candidates.empty()) return "; there are none";
  const std::string hint = didYouMean(word, candidates);
  return hint.empty() ? "; expected " + alternatives(candidates) : hint;
}

std::string alternatives(std::span<const std::string_view> words) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
    text += words[i];
  }
  return text;
}

}  // namespace troupe::detail
