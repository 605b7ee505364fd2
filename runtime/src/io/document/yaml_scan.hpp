#pragma once

#include <string_view>

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// A rough pass over YAML for what yaml-cpp cannot be given: control characters, one of which it takes for the end of
/// the file; no-break spaces in place of blanks; deep brackets, on which it spends 200 bytes each before its first
/// event; and lists that are too long, which would take it many seconds.
///
/// Returns the offset of a quote or a bracket that seems never to be closed, or `npos`. yaml-cpp notices that only
/// lines later, as something else.
std::size_t screenYaml(std::string_view text, Diagnostics& diagnostics);

}  // namespace troupe::detail
