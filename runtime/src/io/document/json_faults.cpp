#include "io/document/json_faults.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "io/document/scalars.hpp"

namespace troupe::detail {
namespace {

struct Wording {
  std::string_view complaint;
  std::string_view words;
};

constexpr std::string_view unclosed =
    R"(this text has no closing quote on its line; add one, or write a line break as \n)";

constexpr std::array faultsOfText{
    Wording{"missing closing quote", unclosed},
    Wording{"U+000A", unclosed},
    Wording{"U+000D", unclosed},
    Wording{"control character",
            R"(this text has a tab or another control character; write it as \t or as \u and four hex digits)"},
    Wording{"after backslash", R"(this text has an unknown escape; write a backslash as \\)"},
    Wording{"4 hex digits", R"(this text has a \u without four hex digits; write a backslash as \\)"},
    Wording{"surrogate", R"(this text has half of a \u surrogate pair; write both halves, or the character itself)"},
    Wording{"missing closing '*/'", "this comment is never closed; end it with */"},
};

constexpr std::array expectations{
    Wording{"parsing object key", "a key in double quotes"},
    Wording{"parsing object separator", R"(":" after the key)"},
    Wording{"parsing object", R"("," or "}")"},
    Wording{"parsing array", R"("," or "]")"},
    Wording{"invalid number", "a number such as 12, -0.5 or 1e3"},
    Wording{"", "a value: a number, text in double quotes, true, false, null, a list or a mapping"},
};

std::string tokenAt(std::string_view rest) {
  const std::size_t length = rest.starts_with('"') ? std::min(quotedLength(rest), rest.find_first_of("\r\n"))
                                                   : std::max<std::size_t>(rest.find_first_of(" \t\r\n,:[]{}\""), 1);
  const std::string_view token = rest.substr(0, length);
  return token.starts_with('"') && isValidName(token) ? shortened(token) : inQuotes(token);
}

}  // namespace

std::string explainJsonOverflow(std::string_view text, std::size_t offset) {
  return fmt::format("the number {} is too large", tokenAt(text.substr(offset)));
}

std::string explainJsonFault(std::string_view complaint, std::string_view text, std::size_t offset, bool afterComma) {
  const std::string_view rest = text.substr(offset);
  const auto has = [&](std::string_view part) { return complaint.find(part) != std::string_view::npos; };
  const auto applies = [&](const Wording& wording) { return has(wording.complaint); };
  const bool expectedEnd = complaint.ends_with("expected end of input");
  // What follows quotes the file, and could match anything.
  complaint = complaint.substr(0, complaint.find("last read"));

  if (has("number overflow")) return explainJsonOverflow(text, offset);
  if (text.substr(0, offset).ends_with('0') && rest[0] >= '0' && rest[0] <= '9') {
    return "a number in JSON has no leading zeros; remove them";
  }
  if (afterComma && (rest.starts_with(']') || rest.starts_with('}'))) {
    return fmt::format(R"(JSON allows no comma before "{}"; remove it)", rest[0]);
  }
  if (const auto* fault = std::ranges::find_if(faultsOfText, applies); fault != faultsOfText.end()) {
    return std::string(fault->words);
  }
  const std::string_view expected =
      expectedEnd ? "the end of the file" : std::ranges::find_if(expectations, applies)->words;
  return fmt::format("found {}, but expected {}", tokenAt(rest), expected);
}

}  // namespace troupe::detail
