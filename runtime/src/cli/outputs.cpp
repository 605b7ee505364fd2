#include "cli/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/hash.hpp"
#include "io/files/output_file.hpp"

namespace troupe::detail {

void refuseSharedOutputs(std::initializer_list<NamedOutput> outputs) {
  std::vector<std::pair<std::string_view, Destination>> earlier;
  for (const NamedOutput& output : outputs) {
    const Destination destination(output.path);
    if (!destination.descriptor && destination.file.empty()) continue;
    const auto twin = std::ranges::find_if(earlier, [&](const auto& other) {
      return other.second == destination || OutputFile::isTemporaryOf(other.second.file, destination.file) ||
             OutputFile::isTemporaryOf(destination.file, other.second.file);
    });
    if (twin != earlier.end())
      throw Error(fmt::format("{} and {} are the same file, {}", twin->first, output.option, output.path));
    earlier.emplace_back(output.option, destination);
  }
}

std::string hashLine(Step step, std::uint64_t hash) { return fmt::format("{} {}\n", step.value, hashText(hash)); }

}  // namespace troupe::detail
