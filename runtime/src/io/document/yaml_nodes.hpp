#pragma once

#include <cstdint>
#include <vector>

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// One node of a YAML document as it was written. A container's children follow it, keys and values in turn.
struct YamlNode {
  enum class Kind { scalar, mergeKey, alias, list, map };

  Kind kind = Kind::scalar;
  Value value;            ///< The origin, and a scalar's content. A key is text, whatever it looks like.
  std::uint32_t end = 0;  ///< The index of the first node after it and its children.
  std::uint32_t children = 0;
  std::uint32_t target = 0;  ///< The index of an alias's anchor, which is complete before the alias.
  std::uint32_t size = 1;    ///< In nodes, once its aliases are expanded. Long text counts as several.
  std::uint32_t depth = 0;   ///< Likewise.
};

/// The nodes of the file's one document, with aliases not yet expanded. Faults of syntax are thrown, and so is
/// any size or depth that expanding them would take over a limit.
std::vector<YamlNode> readYamlNodes(std::string_view text, Diagnostics& diagnostics);

}  // namespace troupe::detail
