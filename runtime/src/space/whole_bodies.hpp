#pragma once

#include "physics/mass.hpp"
#include "space/colliders.hpp"
#include "space/families.hpp"

namespace troupe::detail {

/// Sees a dynamic body as one: the blocking shapes of its actor, and of all the actors that are attached to that.
class WholeBodies {
 public:
  WholeBodies(Actors& actors, Attachments& attachments, Families& families, const Colliders& colliders)
      : actors_(&actors), attachments_(&attachments), families_(&families), colliders_(&colliders) {}

  /// The dynamic body that an actor's shapes are part of, which may be the actor itself. Null if there is none.
  Location wholeOf(Location actor);
  /// Wakes that body, if there is one.
  void wake(Location actor);

  /// The rest take an actor whose root is `dynamic`. The pieces hold until the next call.
  std::span<const Piece> piecesOf(Location body);
  Vec3 centreOfMass(Location body);
  Vec3 velocityAt(Location body, Vec3 point);
  /// The change of its angular velocity by an angular impulse.
  Vec3 turnBy(Location body, Vec3 impulse);

 private:
  void addPieces(Location actor, const Transform& within);
  Bulk bulkOf(Location body);

  Actors* actors_;
  Attachments* attachments_;
  Families* families_;
  const Colliders* colliders_;
  std::vector<Piece> pieces_;
};

/// That of its root, within the limits and without modifiers.
Material materialOf(Location actor);

/// One of an actor's shapes as a piece, where a solid says.
Piece pieceOf(Location actor, std::size_t component, const Solid& solid);

}  // namespace troupe::detail
