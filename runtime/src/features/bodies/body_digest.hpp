#pragma once

#include <span>

#include "physics/body.hpp"

// The digest of an actor's bodies. What a step changes is added last, so that the rest need not be read again after it.
namespace troupe::detail {

/// Of all but the motion and the load.
std::uint64_t formOf(const Body& body, std::span<const Piece> pieces);

/// A `storedDigest`, and so always odd.
std::int64_t digestOf(std::uint64_t form, const Body& body);

}  // namespace troupe::detail
