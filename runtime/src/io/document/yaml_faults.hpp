#pragma once

#include <string_view>

#include "core/diagnostics.hpp"

// The mistakes in YAML that yaml-cpp passes over, or reports in a way that does not help.
namespace troupe::detail {

/// Refuses control characters, one of which yaml-cpp takes for the end of the file.
void checkControlCharacters(std::string_view text, Diagnostics& diagnostics);

/// Refuses a no-break space where a blank is meant, in a part of the file that starts at `offset`. Text that is copied
/// from a web page has these, and YAML takes them for part of a word.
void checkSpaces(std::string_view part, std::size_t offset, Diagnostics& diagnostics);

/// For a quote or a bracket that is left open.
[[noreturn]] void refuseUnclosed(Diagnostics& diagnostics, std::size_t offset, char opening);

/// Why and where the reading of YAML stopped.
struct YamlError {
  std::string_view complaint;
  std::size_t offset;
  std::size_t unclosed;  ///< As `screenYaml` gives it.
};

/// Throws an earlier mistake that has led to the error, or else the error itself with some advice.
[[noreturn]] void refuseYaml(Diagnostics& diagnostics, std::string_view text, const YamlError& error);

}  // namespace troupe::detail
