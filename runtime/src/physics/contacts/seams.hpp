#pragma once

#include "physics/body_store.hpp"
#include "physics/collision/approach.hpp"

// A body sinks a hair's breadth into what it slides on. The edge of the next tile or triangle would then be a kerb.
namespace troupe::detail {

/// A convex part of an obstacle that a piece is near, or will be in this step.
struct Encounter {
  std::size_t pair;  ///< Its place among the piece's pairs.
  const StoredBody* body;
  Convex part;
  Vector move;  ///< Of the piece against the part, over the whole step.
  double range;
  std::optional<Approach> approach;  ///< Nothing once it has been found not to count.
};

/// The surface of an obstacle, as a contact has it. The piece stays in front of it for the whole step.
struct Barrier {
  const StoredBody* body;
  Vector normal;
  double level;  ///< Along the normal, from the origin.
};

/// Corrects the encounters with edges that lie behind the surface of a neighbour, so that a surface in pieces acts as
/// one. `held` are the barriers of the piece's contacts that stay as they were.
void smoothSeams(const Convex& piece, std::span<const Barrier> held, std::span<Encounter> encounters);

}  // namespace troupe::detail
