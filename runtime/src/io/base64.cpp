#include "io/base64.hpp"

#include <yaml-cpp/binary.h>

#include <algorithm>
#include <cstdint>

namespace troupe::detail {

std::string toBase64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  text.reserve((bytes.size() + 2) / 3 * 4);
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < group.size() ? static_cast<std::uint8_t>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

std::string fromBase64(std::string digits) {
  // The library reads beyond its table for a byte that is not ASCII, and drops a last group that is not padded.
  if (std::ranges::any_of(digits, [](unsigned char c) { return c > 127; })) return {};
  digits.append((4 - digits.size() % 4) % 4, '=');
  const std::vector<unsigned char> bytes = YAML::DecodeBase64(digits);
  return {bytes.begin(), bytes.end()};
}

}  // namespace troupe::detail
