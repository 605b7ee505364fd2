#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/contacts/touch.hpp"

// What a contact carries from one step to the next: its points while they hold, and its impulses.
namespace troupe::detail {

/// Whether two pieces have moved so little since their contacts were made, and will in this step, that those can stay.
bool stillHold(std::span<const Contact> contacts, const StoredPiece& first, const StoredPiece& second, Vec3 move);

/// Works out the points of a touch from the contact that it keeps.
void recall(Touch& touch, const Contact& contact, const StoredPiece& first, const StoredPiece& second);

/// Fills a touch and its contact with new points.
void record(Touch& touch, const StoredPiece& first, const StoredPiece& second, const Approach& approach,
            std::span<const ManifoldPoint> points);

/// Gives new points the impulses of the pair's earlier contact, if it had one along much the same normal.
void inherit(Touch& touch, std::span<const Contact> before);

}  // namespace troupe::detail
