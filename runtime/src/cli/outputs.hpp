#pragma once

#include <initializer_list>
#include <string>
#include <troupe/core/ids.hpp>

// What the output files of several commands have in common.
namespace troupe::detail {

struct NamedOutput {
  std::string_view option;
  const std::string& path;  ///< Empty if it was not given.
};

/// Throws if two of them would write the same file.
void refuseSharedOutputs(std::initializer_list<NamedOutput> outputs);

/// A line of `--hashes`.
std::string hashLine(Step step, std::uint64_t hash);

}  // namespace troupe::detail
