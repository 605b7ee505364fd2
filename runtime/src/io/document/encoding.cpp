#include "io/document/encoding.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "core/text.hpp"
#include "io/document/faults.hpp"

namespace troupe::detail {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The byte order if this is UTF-16. Without a mark, it shows in the zero half of the first character.
std::optional<std::endian> utf16Order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
  const std::size_t high = bytes[0] == 0 ? 0 : 1;
  if (bytes[high + 2] != 0) return std::nullopt;
  return high == 0 ? std::endian::big : std::endian::little;
}

void appendUtf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
  while (tail-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * tail)) & 0x3FU));
}

/// Appends as much as is well-formed, and says whether that was all.
bool convertUtf16(std::string_view bytes, std::endian order, std::string& text) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto take = [&]() -> char32_t {
    const char32_t unit = static_cast<unsigned char>(bytes[high]) * 256U + static_cast<unsigned char>(bytes[1 - high]);
    bytes.remove_prefix(2);
    return unit;
  };
  text.reserve(bytes.size() / 2);
  while (bytes.size() >= 2) {
    char32_t code = take();
    if (code >= 0xD800 && code < 0xE000) {
      const char32_t low = bytes.size() >= 2 ? take() : 0;
      if (code >= 0xDC00 || low < 0xDC00 || low >= 0xE000) return false;
      code = 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00);
    }
    appendUtf8(text, code);
  }
  return bytes.empty();
}

/// Like `validUtf8Length`, but quick over long runs of ASCII.
std::size_t validLength(std::string_view text) {
  constexpr std::size_t block = 256;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    end = std::min(start + block, text.size());
    while (end < text.size() && !startsCharacter(text[end])) ++end;
    const std::string_view part = text.substr(start, end - start);
    unsigned char bits = 0;
    for (const char byte : part) bits |= static_cast<unsigned char>(byte);
    const std::size_t valid = bits < 0x80 ? part.size() : validUtf8Length(part);
    if (valid < part.size()) return start + valid;
  }
  return text.size();
}

}  // namespace

Source decode(std::string path, std::string bytes) {
  Source source{.path = std::move(path)};
  std::string& text = source.text;
  bool whole = true;
  if (const auto order = utf16Order(bytes)) {
    whole = convertUtf16(bytes, *order, text);
  } else {
    text = std::move(bytes);
  }
  // Both parsers would skip a second mark, and one of them would not count it.
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with(byteOrderMark)) marks += byteOrderMark.size();
  text.erase(0, marks);

  Diagnostics diagnostics(&source);
  const std::size_t valid = validLength(text);
  if (const std::size_t nul = text.find('\0'); nul < valid) {
    refuse(diagnostics, nul, "the file has a NUL byte; expected text in UTF-8 or UTF-16");
  }
  if (valid < text.size()) {
    const auto byte = static_cast<unsigned char>(text[valid]);
    refuse(diagnostics, valid, fmt::format("the byte 0x{:02X} is not valid UTF-8 here; save the file as UTF-8", byte));
  }
  if (!whole) refuse(diagnostics, text.size(), "half of a UTF-16 character is missing; save the file as UTF-8");
  return source;
}

}  // namespace troupe::detail
