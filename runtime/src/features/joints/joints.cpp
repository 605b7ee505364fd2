#include "features/joints/joints.hpp"

#include <troupe/core/math.hpp>

#include "space/solids.hpp"

namespace troupe::detail {
namespace {

/// The shape by which a joint holds an actor. No joint holds a character.
std::optional<std::size_t> heldShapeOf(Location actor) {
  if (!actor || actor.table->motion.mover == Mover::character) return std::nullopt;
  const auto all = actor.table->components().all();
  const auto found = std::ranges::find_if(
      all, [](const Components::Entry& each) { return each.shape && each.shape->canHave(Collision::block); });
  return found != all.end() ? std::optional<std::size_t>(found - all.begin()) : std::nullopt;
}

BodyKey heldKeyOf(Location actor) {
  const std::optional<std::size_t> shape = heldShapeOf(actor);
  return shape ? BodyKey{actor.id(), actor.table->components()[*shape].name.id()} : BodyKey{};
}

Pose poseWithin(const Pose& space, const Pose& pose) {
  const Transform own = relativeTo({space.position, space.rotation}, {pose.position, pose.rotation});
  return {limited(own.position, maxReach), own.rotation};
}

}  // namespace

Joints::Joints(Actors& actors, PhysicsScene& physics, const Colliders& colliders, const Attachments& attachments,
               Families& families, WholeBodies& wholes, EventLog& events, Lifecycle& lifecycle, Signals& signals)
    : TieFeature(actors, physics),
      actors_(&actors),
      colliders_(&colliders),
      attachments_(&attachments),
      families_(&families),
      wholes_(&wholes),
      events_(&events),
      lifecycle_(&lifecycle),
      signals_(&signals) {}

std::optional<JointInfo> Joints::infoOf(Location actor, Name component) const {
  const JointColumns* columns = find(actor, component.id());
  if (columns == nullptr || !actor.get(columns->bond).first || actor.get(columns->bond).ended) return std::nullopt;
  const JointMemory memory = actor.get(columns->memory);
  return JointInfo{math::degrees(memory.angle), memory.distance, memory.force, memory.torque};
}

void Joints::placed(Location actor) {
  for (const Class& each : classesOf(actor)) bondOf(actor, each);
}

JointBond Joints::bondOf(Location actor, const Class& component) {
  const JointColumns& columns = component.columns;
  const JointBond bond = actor.get(columns.bond);
  JointBond wanted{.kind = static_cast<std::int32_t>(actor.get(columns.kind)),
                   .enabled = actor.get(columns.enabled),
                   .first = actor.get(columns.first).value_or(ActorId{}),
                   .second = actor.get(columns.second).value_or(ActorId{})};
  if (!wanted.first && heldShapeOf(actor)) wanted.first = actor.id();
  if (!actor.alive() || bond.identity() == wanted.identity()) return bond;
  wakeBodies(bond);
  actor.set(columns.memory, {});
  actor.set(columns.digest, 0);
  actor.set(columns.bond, wanted);
  return wanted.first ? make(actor, component, wanted) : wanted;
}

JointBond Joints::make(Location actor, const Class& component, JointBond bond) {
  const JointColumns& columns = component.columns;
  for (const ActorId body : {bond.first, bond.second}) {
    if (!body || (heldShapeOf(actors_->locate(body)) && bond.first != bond.second)) continue;
    if (bond.enabled)
      events_->warn(event::spawnFailed, labelOf(actor), "a joint cannot hold {}, which is {}",
                    actors_->labelOf(body).text(),
                    bond.first == bond.second ? "at both of its ends" : "gone, a character or no body");
    end(actor, columns, "noBody");
    return actor.get(columns.bond);
  }
  const Pose anchor = poseOf(actor.transformOf(component.component));
  Pose onFirst = anchor;
  if (actor.get(columns.kind) == JointKind::distance)
    onFirst.position = carriedBy(actors_->locate(bond.first).transform(), {actor.get(columns.firstOffset)}).position;
  bond.length = length(limited(onFirst.position - anchor.position, maxReach));
  const Pose first = poseWithin(spaceOf(bond.first), onFirst);
  const Pose second = poseWithin(spaceOf(bond.second), anchor);
  std::tie(bond.firstAnchor, bond.firstRotation) = std::pair(first.position, first.rotation);
  std::tie(bond.secondAnchor, bond.secondRotation) = std::pair(second.position, second.rotation);
  actor.set(columns.bond, bond);
  return bond;
}

Pose Joints::spaceOf(ActorId body) {
  const Location actor = actors_->locate(body);
  return actor ? solidOf(actor, *heldShapeOf(actor), *colliders_).pose : Pose{};
}

std::optional<Joint> Joints::tieOf(Location actor, const Class& component) {
  const JointColumns& columns = component.columns;
  const JointBond bond = bondOf(actor, component);
  const std::array ends{heldKeyOf(actors_->locate(bond.first)), heldKeyOf(actors_->locate(bond.second))};
  // A save may have been edited.
  const bool isWhole = ends[0].actor == bond.first && ends[1].actor == bond.second;
  if (!isWhole && !bond.ended) end(actor, columns, "bodyEnded");
  if (!isWhole || bond.ended || !bond.first) return std::nullopt;

  const JointRules rules = columns.rulesOf(actor);
  const bool acts = actor.playing() && bond.enabled;
  if (noteRules(actor, columns.digest, acts ? &rules : nullptr)) wakeBodies(bond);
  return Joint{.key = {actor.id(), component.name},
               .ends = ends,
               .frames = {{{bond.firstAnchor, bond.firstRotation}, {bond.secondAnchor, bond.secondRotation}}},
               .length = bond.length,
               .rules = rules,
               .memory = actor.get(columns.memory),
               .enabled = acts};
}

void Joints::wakeBodies(const JointBond& bond) {
  for (const ActorId body : {bond.first, bond.second}) wholes_->wake(actors_->locate(body));
}

void Joints::afterSolving() {
  broken_.clear();
  for (const auto& [key, memory, broke] : dynamics().jointOutcomes()) {
    const Location actor = actors_->locate(key.actor);
    const JointColumns& columns = *find(actor, key.shape);
    actor.set(columns.memory, memory);
    if (memory.holds && actor.table->components()[0].name.id() == key.shape) follow(actor, actor.get(columns.bond));
    if (broke) broken_.push_back(key);
  }
  std::ranges::sort(broken_);
  for (const BodyKey key : broken_) {
    const Location actor = actors_->locate(key.actor);
    const JointColumns& columns = *find(actor, key.shape);
    const ActorId first = actor.get(columns.bond).first;
    if (actor.alive()) signals_->emit(actor, "broke", first);
    end(actor, columns, "broke");
  }
}

/// An actor that is nothing but a joint stays at its anchor.
void Joints::follow(Location actor, const JointBond& bond) {
  if (!bond.second || (actor.table->mayBeAttached && attachments_->parentOf(actor.id()))) return;
  const auto [position, rotation] = spaceOf(bond.second);
  actor.change(ActorColumns::position, position + rotation * limited(bond.secondAnchor, maxReach));
  actor.change(ActorColumns::rotation, normalized(rotation * normalized(bond.secondRotation)));
}

void Joints::ending(Location actor) {
  for (const Class& each : classesOf(actor)) {
    if (actor.get(each.columns.digest) != 0) wakeBodies(actor.get(each.columns.bond));
  }
  if (!actor.table->components().canBlock()) return;
  beforeSolving();
  keys_.clear();
  dynamics().findJointsAt(actor.id(), keys_);
  std::ranges::sort(keys_);
  for (const BodyKey key : keys_) {
    const Location owner = actors_->locate(key.actor);
    end(owner, *find(owner, key.shape), "bodyEnded");
  }
}

/// If it is the root, its actor ends with it.
void Joints::end(Location actor, const JointColumns& columns, Name reason) {
  JointBond bond = actor.get(columns.bond);
  bond.ended = true;
  actor.set(columns.bond, bond);
  actor.set(columns.digest, 0);
  wakeBodies(bond);
  if (&columns == find(actor, actor.table->components()[0].name.id())) lifecycle_->destroy(actor, reason);
}

}  // namespace troupe::detail
