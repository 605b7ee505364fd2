#include "features/bodies/bodies.hpp"

#include <fmt/format.h>

#include "features/bodies/actor_bodies.hpp"
#include "features/bodies/body_digest.hpp"
#include "physics/limits.hpp"
#include "space/solids.hpp"

namespace troupe::detail {
namespace {

/// In place of a digest, for an actor that has no body of its own, but whose last pose counts. No digest is even.
constexpr std::int64_t onlyAPose = 2;

bool isMovingKinematic(const Body& body) {
  return body.kind == BodyKind::kinematic && (body.motion.velocity != Vec3{} || body.motion.angularVelocity != Vec3{});
}

}  // namespace

Bodies::Bodies(const Game& game, Actors& actors, PhysicsScene& physics, const Colliders& colliders,
               Attachments& attachments, Families& families, WholeBodies& wholes, Hits& hits)
    : Feature({Phase::timers}),
      actors_(&actors),
      colliders_(&colliders),
      attachments_(&attachments),
      families_(&families),
      wholes_(&wholes),
      hits_(&hits),
      dt_(1 / static_cast<float>(game.stepRate())),
      dynamics_(&physics.join(*this)),
      byTable_(actors.tables().size()) {
  for (ActorTable& table : actors.tables()) {
    if (!BodyColumns::suits(table)) continue;
    const BodyColumns columns(table);
    std::vector<std::size_t> shapes = table.components().shapesThatCan(Collision::block);
    if (shapes.empty()) shapes = {0};
    Class& added = classes_.emplace_back(columns, Mirror(table, std::move(shapes), columns.inputs), table.addReader());
    byTable_[table.index()] = &added;
    // So that one that moves does not have a thousand others looked at.
    if (table.motion.lastPose || table.motion.walker) added.mirror.keepCopies();
  }
}

const BodyColumns::Dynamic& Bodies::dynamicColumnsOf(Location actor) const {
  if (!actor.table->motion.rigid)
    throw Error(fmt::format("{} is no dynamic body; give its root `body: dynamic`", actor.table->name()));
  return *byTable_[actor.table->index()]->columns.dynamic;
}

void Bodies::setKinematic(Location actor, bool kinematic) {
  const BodyColumns::Dynamic& columns = dynamicColumnsOf(actor);
  if (actor.get(columns.kinematic) == kinematic) return;
  if (const Location whole = kinematic ? Location{} : wholes_->wholeOf(actor)) {
    actor.set(ActorColumns::velocity, wholes_->velocityAt(whole, actor.get(ActorColumns::position)));
    actor.set(columns.angularVelocity, whole.get(whole.table->motion.rigid->angularVelocity));
  }
  if (!kinematic) attachments_->detach(actor.id());
  actor.set(columns.kinematic, kinematic);
  actor.set(columns.force, {});
  actor.set(columns.torque, {});
  settleKinematic(actor);
  families_->invalidate();
}

void Bodies::teleported(Location actor) { settleKinematic(actor); }

void Bodies::restored() {
  for (Class& each : classes_) each.mirror.distrustCopies();
}

void Bodies::step(Phase /*phase*/) {
  for (Class& each : classes_) {
    ActorTable& table = each.mirror.table();
    if (!table.motion.lastPose || table.motion.rigid || !table.takeAnyMark(each.newcomers)) continue;
    for (Location actor{&table, table.size()}; actor.row-- > 0 && actor.get(each.columns.digest) == 0;) {
      if (!actor.playing() ||
          !table.components()[each.mirror.shapes()[0]].shape->has(Collision::block, table, actor.row))
        continue;
      settleKinematic(actor);
      actor.set(each.columns.digest, onlyAPose);
    }
  }
}

void Bodies::beforeSolving() {
  families_->catchUp();
  changedWholes_.clear();
  if (attachments_->takeEdits()) {
    for (const Families::Member& member : families_->all()) {
      if (member.isPart) changedWholes_.push_back(member.head);
    }
  }
  for (Class& each : classes_) {
    each.isUnsettled = false;
    each.mirror.catchUp([&](BodySlot slot) { dynamics_->remove(slot); },
                        [&](Location actor, Mirror::Slots /*slots*/) { refresh(actor); });
  }

  std::ranges::sort(changedWholes_);
  changedWholes_.erase(std::ranges::unique(changedWholes_).begin(), changedWholes_.end());
  for (const ActorId whole : changedWholes_) refresh(actors_->locate(whole));
}

void Bodies::refresh(Location actor) {
  const Mirror::Slots slots = classOf(actor).mirror.slotsOf(actor.row);
  if (isDynamic(actor)) return refreshWhole(actor, slots);
  const Location whole = families_->wholeOf(actor);
  if (!whole) return refreshShapes(actor, slots);

  drop(slots);
  noteDigest(actor, actor.table->motion.lastPose ? onlyAPose : 0);
  settleKinematic(actor);
  changedWholes_.push_back(whole.id());
}

void Bodies::refreshWhole(Location actor, Mirror::Slots slots) {
  const std::span<const Piece> pieces = actor.playing() ? wholes_->piecesOf(actor) : std::span<const Piece>();
  drop(slots.subspan(pieces.empty() ? 0 : 1));
  if (pieces.empty()) return void(noteDigest(actor, 0));

  const Body body = dynamicBodyOf(actor, *classOf(actor).columns.dynamic);
  const std::uint64_t form = formOf(body, pieces);
  put(slots[0], body, pieces, noteDigest(actor, digestOf(form, body)));
  forms_[static_cast<std::size_t>(*slots[0])] = form;
}

void Bodies::refreshShapes(Location actor, Mirror::Slots slots) {
  Class& own = classOf(actor);
  shapeBodies_.clear();
  std::int64_t digest = 0;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const std::size_t component = own.mirror.shapes()[i];
    if (!actor.playing() ||
        !actor.table->components()[component].shape->has(Collision::block, *actor.table, actor.row)) {
      drop(slots.subspan(i, 1));
      continue;
    }
    const Solid solid = solidOf(actor, component, *colliders_);
    auto& [slot, body, piece] =
        shapeBodies_.emplace_back(&slots[i], shapeBodyOf(actor, component, solid, *colliders_, dt_),
                                  pieceOf(actor, component, {solid.shape, {}, solid.polyhedron}));
    body.family = families_->headOf(actor);
    digest = digestOf(formOf(body, {&piece, 1}) + static_cast<std::uint64_t>(digest), body);
  }

  const bool moves = std::ranges::any_of(shapeBodies_, isMovingKinematic, &ShapeBody::body);
  const bool disturbed = noteDigest(actor, digest) || moves;
  for (const auto& [slot, body, piece] : shapeBodies_) put(*slot, body, {&piece, 1}, disturbed);
  if (disturbed) settleKinematic(actor);

  // A body that was made kinematic has the velocity with which it is moved, and keeps that when it is let go.
  if (own.columns.dynamic && !shapeBodies_.empty()) {
    const Motion& motion = shapeBodies_[0].body.motion;
    own.isUnsettled |= disturbed || actor.get(ActorColumns::velocity) != Vec3{} ||
                       actor.get(own.columns.dynamic->angularVelocity) != Vec3{};
    actor.change(ActorColumns::velocity, limited(motion.velocity, maxSpeed));
    actor.change(own.columns.dynamic->angularVelocity, motion.angularVelocity);
  }
}

bool Bodies::noteDigest(Location actor, std::int64_t digest) {
  const Column<std::int64_t> column = classOf(actor).columns.digest;
  const bool isNew = actor.get(column) != digest;
  if (isNew) actor.set(column, digest);
  return isNew;
}

void Bodies::put(std::optional<BodySlot>& slot, const Body& body, std::span<const Piece> pieces, bool disturbed) {
  if (slot) return dynamics_->update(*slot, body, pieces, disturbed);
  slot = dynamics_->add(body, pieces, disturbed);
  if (static_cast<std::size_t>(*slot) >= forms_.size()) forms_.resize(static_cast<std::size_t>(*slot) + 1);
}

void Bodies::drop(Mirror::Slots slots) {
  for (std::optional<BodySlot>& slot : slots) {
    if (slot) dynamics_->remove(*std::exchange(slot, std::nullopt));
  }
}

void Bodies::afterSolving() {
  for (const Impact& impact : dynamics_->impacts()) hits_->add(impact);
  for (const BodySlot slot : dynamics_->changed()) {
    const Body& body = dynamics_->body(slot);
    const Location actor = actors_->locate(body.family);
    const BodyColumns& columns = classOf(actor).columns;
    storeMotion(actor, *columns.dynamic, body.motion);
    actor.set(columns.digest, digestOf(forms_[static_cast<std::size_t>(slot)], body));
  }
  // The physics layer has all of that already. But a copy that misses a write could match what a hook writes next.
  for (Class& each : classes_) {
    if (each.columns.dynamic) each.isUnsettled ? each.mirror.distrustCopies() : each.mirror.passOverWrites();
  }
}

}  // namespace troupe::detail
