#include "parts.hpp"

#include <fmt/format.h>

#include <fstream>

namespace troupe::fuzz {
namespace {

constexpr std::string_view separator = "\n====\n";

}  // namespace

Parts split(std::string_view input) {
  Parts parts;
  for (std::size_t end = 0; (end = input.find(separator)) != std::string_view::npos;) {
    parts.emplace_back(input.substr(0, end));
    input.remove_prefix(end + separator.size());
  }
  parts.emplace_back(input);
  return parts;
}

std::string joined(const Parts& parts) { return fmt::to_string(fmt::join(parts, separator)); }

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file << bytes << std::flush;
}

}  // namespace troupe::fuzz
