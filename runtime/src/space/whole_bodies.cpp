#include "space/whole_bodies.hpp"

#include "physics/limits.hpp"
#include "space/solids.hpp"

namespace troupe::detail {

Material materialOf(Location actor) {
  Material material = actor.table->components()[0].shape->material(*actor.table, actor.row);
  if (material.hasCentre != 0) material.centre = material.centre * actor.get(ActorColumns::scale);
  return withinLimits(material);
}

Piece pieceOf(Location actor, std::size_t component, const Solid& solid) {
  const Components::Entry& entry = actor.table->components()[component];
  return withinLimits(Piece{{actor.id(), entry.name.id()},
                            solid,
                            entry.shape->filter(*actor.table, actor.row),
                            entry.shape->surface(*actor.table, actor.row)});
}

Location WholeBodies::wholeOf(Location actor) {
  families_->catchUp();
  return families_->wholeOf(actor);
}

void WholeBodies::wake(Location actor) {
  if (const Location body = actor ? wholeOf(actor) : actor) body.change(body.table->motion.rigid->restSteps, 0);
}

std::span<const Piece> WholeBodies::piecesOf(Location body) {
  families_->catchUp();
  pieces_.clear();
  const Transform own{.scale = body.get(ActorColumns::scale)};
  addPieces(body, own);
  for (const Families::Member& member : families_->membersOf(body.id())) {
    const Location part = actors_->locate(member.actor);
    if (part.playing() && part.table->motion.mover != Mover::character)
      addPieces(part, attachments_->carriedByHead(member.actor, own));
  }
  return pieces_;
}

void WholeBodies::addPieces(Location actor, const Transform& within) {
  const auto components = actor.table->components().all();
  for (std::size_t index = 0; index < components.size(); ++index) {
    const auto& shape = components[index].shape;
    if (shape && shape->has(Collision::block, *actor.table, actor.row))
      pieces_.push_back(pieceOf(actor, index, solidOf(actor, index, *colliders_, within)));
  }
}

/// One that blocks with nothing is as its root would be.
Bulk WholeBodies::bulkOf(Location body) {
  if (piecesOf(body).empty())
    pieces_.push_back(pieceOf(body, 0, solidOf(body, 0, *colliders_, {.scale = body.get(ActorColumns::scale)})));
  return detail::bulkOf(materialOf(body), pieces_);
}

Vec3 WholeBodies::centreOfMass(Location body) {
  return body.get(ActorColumns::position) + body.get(ActorColumns::rotation) * narrow(bulkOf(body).centre);
}

Vec3 WholeBodies::velocityAt(Location body, Vec3 point) {
  const Vec3 spin = limited(body.get(body.table->motion.rigid->angularVelocity), maxSpin);
  const Vec3 arm = spin != Vec3{} ? limited(point - centreOfMass(body), maxReach) : Vec3{};
  return limited(body.get(ActorColumns::velocity), maxSpeed) + cross(spin, arm);
}

Vec3 WholeBodies::turnBy(Location body, Vec3 impulse) {
  return detail::turnBy(mobilityOf(materialOf(body), bulkOf(body), body.get(ActorColumns::rotation)), impulse);
}

}  // namespace troupe::detail
