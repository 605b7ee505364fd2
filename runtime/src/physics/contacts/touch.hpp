#pragma once

#include "physics/body_store.hpp"
#include "physics/contacts/contact.hpp"
#include "physics/solver/terms.hpp"

namespace troupe::detail {

/// Metres. Points that are nearer than this touch.
inline constexpr float touchingGap = 1e-3F;

/// A contact during a step.
struct alignas(16) Touch {
  Contact contact;
  PieceSlot firstPiece{};
  PieceSlot secondPiece{};
  BodySlot first{};
  BodySlot second{};
  Vec3 lead;  ///< How far the first moves against the second before they meet.
  float leastGap = noGap;
  ContactTerms<float> terms{.gaps = {noGap, noGap, noGap, noGap}};
  ContactImpulses<float> impulses{};
};

}  // namespace troupe::detail
