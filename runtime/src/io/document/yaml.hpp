#pragma once

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// One document of YAML 1.2, with its aliases and merge keys expanded.
Value parseYaml(const Source& source);

}  // namespace troupe::detail
