#include "io/document/yaml_scan.hpp"

#include <algorithm>
#include <utility>

#include "actors/limits.hpp"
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
      if (end == std::string_view::npos) return std::min(unclosed_, at);
      at = end;
    }
    return unclosed_ == std::string_view::npos && inBrackets() ? brackets_.back().offset : unclosed_;
  }

 private:
  struct Bracket {
    std::size_t offset;
    std::uint32_t commas = 0;
  };

  struct BlockList {
    std::size_t column;
    std::uint32_t items = 0;
  };

  bool isBlank(std::size_t at) const { return at >= text_.size() || isOneOf(text_[at], " \t\r\n"); }
  std::size_t endOfLine(std::size_t at) const { return std::min(text_.find('\n', at), text_.size()); }

  /// A quote that is left open ends at the next one, which opens text on a later line and so has that text after it.
  std::size_t endOfQuoted(std::size_t at) {
    const std::size_t length = quotedLength(text_.substr(at));
    if (length == std::string_view::npos) return length;
    const std::size_t end = at + length;
    const bool spansLines = text_.substr(at, length).find('\n') != std::string_view::npos;
    if (spansLines && !isBlank(end) && !isOneOf(text_[end], ",]}")) unclosed_ = std::min(unclosed_, at);
    return end;
  }

  bool inBrackets() const { return !brackets_.empty(); }

  void follow(char token, std::size_t at) {
    if (isOneOf(token, "[{")) brackets_.push_back({at});
    if (brackets_.size() > maxNesting) refuseNesting(diagnostics_, at);
    if (!inBrackets()) return followBlockLists(token, at);
    if (isOneOf(token, "]}")) {
      const std::size_t opened = brackets_.back().offset;
      if ((text_[opened] == '[') != (token == ']') && unclosed_ == std::string_view::npos) unclosed_ = opened;
      brackets_.pop_back();
    }
    if (token == ',' && ++brackets_.back().commas >= maxActors && !closesAfter(at))
      refuseLength(diagnostics_, at, maxActors);
  }

  /// A list may end with a comma.
  bool closesAfter(std::size_t at) const { return text_.find_first_not_of(" \t\r\n", at + 1) == text_.find(']', at); }

  /// A list without brackets goes on until a line is indented less than its dashes, or as much but has no dash.
  void followBlockLists(char token, std::size_t at) {
    if (token == '\n') line_ = at + 1;
    if (isBlank(at)) return;
    const std::size_t column = at - line_;
    const bool isDash = token == '-' && isBlank(at + 1);
    while (!lists_.empty() && lists_.back().column + (isDash ? 0 : 1) > column) lists_.pop_back();
    if (!isDash) return;
    if (lists_.empty() || lists_.back().column < column) lists_.push_back({column});
    if (lists_.size() > maxNesting) refuseNesting(diagnostics_, at);
    if (++lists_.back().items > maxActors) refuseLength(diagnostics_, at, maxActors);
  }

  std::size_t endOfToken(std::size_t at) {
    const char c = text_[at];
    if (c == '#') return endOfLine(at);
    follow(c, at);
    if (isOneOf(c, " \t\r\n[]{},") || (isOneOf(c, "-?:") && isBlank(at + 1)) || (c == ':' && inBrackets()))
      return at + 1;
    if (isOneOf(c, "|>") && !inBrackets()) return endOfBlockScalar(at);
    if (isOneOf(c, "&!*") || text_.substr(at, 3) == "---")
      return std::min(text_.find_first_of(" \t\r\n,[]{}", at), text_.size());
    return endOfPlainScalar(at + 1);
  }

  std::size_t endOfPlainScalar(std::size_t at) const {
    for (; at < text_.size(); ++at) {
      const char c = text_[at];
      if (c == '\n' || (c == ':' && isBlank(at + 1)) || (c == '#' && isBlank(at - 1))) break;
      if (inBrackets() && isOneOf(c, ",[]{}")) break;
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
  std::vector<Bracket> brackets_;  ///< Those that are open.
  std::size_t unclosed_ = std::string_view::npos;
  std::vector<BlockList> lists_;
  std::size_t line_ = 0;  ///< Where the last line began.
};

}  // namespace

std::size_t screenYaml(std::string_view text, Diagnostics& diagnostics) { return Scanner(text, diagnostics).run(); }

}  // namespace troupe::detail
