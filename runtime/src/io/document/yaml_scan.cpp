#include "io/document/yaml_scan.hpp"

#include <algorithm>
#include <utility>

#include "io/document/faults.hpp"
#include "io/document/scalars.hpp"

namespace troupe::detail {
namespace {

bool isOneOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

/// Steps from token to token, so that brackets within text and comments do not count.
class Scanner {
 public:
  Scanner(std::string_view text, Diagnostics& diagnostics) : text_(text), diagnostics_(diagnostics) {}

  std::size_t run() {
    for (std::size_t at = 0; at < text_.size();) {
      const std::size_t end = isOneOf(text_[at], "\"'") ? endOfQuoted(at) : endOfToken(at);
      if (end == std::string_view::npos) return at;
      at = end;
    }
    return std::string_view::npos;
  }

 private:
  bool isBlank(std::size_t at) const { return at >= text_.size() || isOneOf(text_[at], " \t\r\n"); }
  std::size_t endOfLine(std::size_t at) const { return std::min(text_.find('\n', at), text_.size()); }

  std::size_t endOfQuoted(std::size_t at) const {
    const std::size_t length = quotedLength(text_.substr(at));
    return length == std::string_view::npos ? std::string_view::npos : at + length;
  }

  std::size_t endOfToken(std::size_t at) {
    const char c = text_[at];
    if (c == '#') return endOfLine(at);
    if (isOneOf(c, "[{") && ++depth_ > maxNesting) refuseNesting(diagnostics_, at);
    if (isOneOf(c, "]}") && depth_ > 0) --depth_;
    if (isOneOf(c, " \t\r\n[]{},") || (isOneOf(c, "-?:") && isBlank(at + 1)) || (c == ':' && depth_ > 0)) return at + 1;
    if (isOneOf(c, "|>") && depth_ == 0) return endOfBlockScalar(at);
    if (isOneOf(c, "&!*") || text_.substr(at, 3) == "---")
      return std::min(text_.find_first_of(" \t\r\n,[]{}", at), text_.size());
    return endOfPlainScalar(at + 1);
  }

  std::size_t endOfPlainScalar(std::size_t at) const {
    for (; at < text_.size(); ++at) {
      const char c = text_[at];
      if (c == '\n' || (c == ':' && isBlank(at + 1)) || (c == '#' && isBlank(at - 1))) break;
      if (depth_ > 0 && isOneOf(c, ",[]{}")) break;
    }
    return at;
  }

  /// Its lines are indented more than the header's, and as much as the first of them.
  std::size_t endOfBlockScalar(std::size_t header) const {
    const auto indentOf = [&](std::size_t line) {
      return std::min(text_.find_first_not_of(' ', line), text_.size()) - line;
    };
    std::size_t least = indentOf(text_.rfind('\n', header) + 1) + 1;
    bool first = true;
    std::size_t end = endOfLine(header);
    for (; end < text_.size(); end = endOfLine(end + 1)) {
      const std::size_t indent = indentOf(end + 1);
      if (isBlank(end + 1 + indent)) continue;
      if (indent < least) break;
      if (std::exchange(first, false)) least = indent;
    }
    return end;
  }

  std::string_view text_;
  Diagnostics& diagnostics_;
  std::size_t depth_ = 0;
};

}  // namespace

std::size_t screenYaml(std::string_view text, Diagnostics& diagnostics) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto code = static_cast<unsigned char>(text[at]);
    if (code >= ' ' || isOneOf(text[at], "\t\r\n")) continue;
    refuse(diagnostics, at,
           fmt::format(R"(the file has a control character; remove it, or write "\x{:02X}" in double quotes)", code));
  }
  return Scanner(text, diagnostics).run();
}

}  // namespace troupe::detail
