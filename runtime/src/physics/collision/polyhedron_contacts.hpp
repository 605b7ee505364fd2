#pragma once

#include "physics/collision/solid.hpp"

namespace troupe::detail {

/// Fills `gaps` with the points at which a polyhedron holds a body back.
void findPolyhedronContacts(const Solid& body, const Solid& polyhedron, std::vector<Gap>& gaps);

}  // namespace troupe::detail
