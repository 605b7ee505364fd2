#include "io/base64.hpp"

#include <yaml-cpp/binary.h>

#include <algorithm>

namespace troupe::detail {

std::string toBase64(std::string_view bytes) {
  return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::string fromBase64(std::string digits) {
  // The library reads beyond its table for a byte that is not ASCII, and drops a last group that is not padded.
  if (std::ranges::any_of(digits, [](unsigned char c) { return c > 127; })) return {};
  digits.append((4 - digits.size() % 4) % 4, '=');
  const std::vector<unsigned char> bytes = YAML::DecodeBase64(digits);
  return {bytes.begin(), bytes.end()};
}

}  // namespace troupe::detail
