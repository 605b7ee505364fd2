#pragma once

#include <string_view>

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// A rough pass over YAML for the limits that yaml-cpp would reach too late: deep brackets, on which it spends 200
/// bytes each before its first event, and lists that are too long, which would take it many seconds.
///
/// Returns the offset of a quote or a bracket that seems never to be closed, or `npos`. yaml-cpp notices that only
/// lines later, as something else.
std::size_t screenYaml(std::string_view text, Diagnostics& diagnostics);

}  // namespace troupe::detail
