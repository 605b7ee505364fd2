#include "core/bytes.hpp"

#include <troupe/core/error.hpp>

#include "core/text.hpp"

namespace troupe::detail {

void appendCount(std::string& bytes, std::uint64_t count) {
  for (; count >= 0x80; count >>= 7U) bytes += static_cast<char>(count | 0x80U);
  bytes += static_cast<char>(count);
}

void appendSection(std::string& bytes, std::string_view section) {
  appendCount(bytes, section.size());
  bytes += section;
}

std::string_view ByteReader::take(std::uint64_t size) {
  require(size <= left(), "it ends too soon");
  position_ += size;
  return bytes_.substr(position_ - size, size);
}

std::uint64_t ByteReader::count(std::uint64_t most) {
  std::uint64_t value = 0;
  for (unsigned shift = 0;; shift += 7) {
    const auto byte = raw<std::uint8_t>();
    value |= std::uint64_t{byte & 0x7FU} << shift;
    require(value <= most && (byte < 0x80 || shift < 56), "a number is too large");
    if (byte < 0x80) return value;
  }
}

std::string_view ByteReader::text() {
  const std::string_view read = section();
  require(validUtf8Length(read) == read.size(), "a text is not UTF-8");
  return read;
}

std::string_view ByteReader::name() {
  const std::string_view read = text();
  require(isValidName(read), "a name has control characters");
  return read;
}

void ByteReader::fail(std::string_view fault) const {
  throw InputError({}, fmt::format("{} is malformed before byte {}: {}", what_, position_, fault));
}

}  // namespace troupe::detail
