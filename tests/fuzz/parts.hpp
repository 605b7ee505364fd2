#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::fuzz {

/// One input of the fuzzer: several files that name each other, the blocks of a replay, or a series of frames.
using Parts = std::vector<std::string>;

Parts split(std::string_view input);
std::string joined(const Parts& parts);

void writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace troupe::fuzz
