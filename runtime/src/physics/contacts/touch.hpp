#pragma once

#include "physics/body_store.hpp"
#include "physics/contacts/contact.hpp"

namespace troupe::detail {

/// Metres. Points that are nearer than this touch.
inline constexpr float touchingGap = 1e-3F;

/// A contact during a step, along the world's axes.
struct Touch {
  Contact contact;
  PieceSlot firstPiece{};
  PieceSlot secondPiece{};
  BodySlot first{};
  BodySlot second{};
  Vec3 normal;
  Vec3 lead;                    ///< How far the first moves against the second before they meet.
  std::array<Vec3, 4> arms;     ///< From the first piece's position to each point.
  std::array<float, 4> gaps{};  ///< As the step begins.

  float leastGap() const { return std::ranges::min(std::span(gaps).first(contact.count)); }
};

}  // namespace troupe::detail
