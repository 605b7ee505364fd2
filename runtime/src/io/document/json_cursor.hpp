#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "io/document/faults.hpp"
#include "io/document/scalars.hpp"

namespace troupe::detail {

/// Follows the JSON parser through the text, since its events carry no positions. It trusts the tokens that the parser
/// has accepted.
class JsonCursor {
 public:
  explicit JsonCursor(const std::string& text) : text_(text.c_str(), text.size() + 1) {}

  std::size_t offset() const { return offset_; }
  /// The next character, which is NUL at the end.
  char peek() const { return text_[offset_]; }

  /// Each passes the next token, and returns where it was.
  Origin pass(std::size_t length) {
    skipToToken();
    return take(length);
  }
  /// Text is written longer than its content only if it has escapes.
  Origin passText(std::size_t contentSize) {
    skipToToken();
    const bool plain = text_[offset_ + contentSize + 1] == '"' && text_[offset_ + contentSize] != '\\';
    return take(plain ? contentSize + 2 : quotedLength(text_.substr(offset_)));
  }
  Origin passInteger() {
    skipToToken();
    const std::size_t first = offset_ + (peek() == '-' ? 1 : 0);
    std::size_t end = first + 1;
    while (text_[first] != '0' && text_[end] >= '0' && text_[end] <= '9') ++end;
    return take(end - offset_);
  }

  /// Skips white space and whole comments.
  void skipBlanks() {
    do {
      while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') ++offset_;
    } while (peek() == '/' && skipComment());
  }

  bool atSeparator() const { return peek() == ',' || peek() == ':'; }

  /// Skips blanks, and a separator among them.
  void skipToToken() {
    skipBlanks();
    if (!atSeparator()) return;
    ++offset_;
    skipBlanks();
  }

 private:
  Origin take(std::size_t length) {
    offset_ += length;
    return originAt(offset_ - length, length);
  }

  bool skipComment() {
    if (text_[offset_ + 1] == '/') {
      offset_ = std::min(text_.find_first_of("\r\n", offset_), text_.size() - 1);
      return true;
    }
    const std::size_t end = text_[offset_ + 1] == '*' ? text_.find("*/", offset_ + 2) : std::string_view::npos;
    if (end == std::string_view::npos) return false;
    offset_ = end + 2;
    return true;
  }

  std::string_view text_;  ///< With its closing NUL.
  std::size_t offset_ = 0;
};

}  // namespace troupe::detail
