#include "world/bodies.hpp"

#include "core/bits.hpp"
#include "core/hash.hpp"
#include "world/actor_bodies.hpp"

namespace troupe::detail {
namespace {

std::vector<Field> contactFields() {
  const Type vector(Kind::vec3);
  const Type number(Kind::float32);
  const Type point = Type::structure(
      {{"onFirst", vector}, {"onSecond", vector}, {"normal", vector}, {"distance", number}, {"impulse", number}});
  return {{"first", Type::actor()},
          {"firstShape", Type(Kind::name)},
          {"second", Type::actor()},
          {"secondShape", Type(Kind::name)},
          {"points", Type::list(point, Contact{}.points.size())},
          {"impulse", number}};
}

/// What `bodyOf` reads, besides the settings and transforms of components.
std::vector<ColumnIndex> motionColumns(const ExtraColumns& extra) {
  std::vector<ColumnIndex> columns{*extra.bodyDigest};
  if (extra.dynamic) {
    columns.insert(columns.end(), {ActorColumns::velocity, extra.dynamic->angularVelocity, extra.dynamic->restSteps,
                                   *extra.modifiers});
  }
  if (extra.kinematic) columns.insert(columns.end(), {extra.kinematic->position, extra.kinematic->rotation});
  return columns;
}

bool isMovingKinematic(const Body& body) {
  return body.kind == BodyKind::kinematic && (body.motion.velocity != Vec3{} || body.motion.angularVelocity != Vec3{});
}

}  // namespace

Bodies::Bodies(State& state, const Game& game, Actors& actors, const Colliders& colliders, Hits& hits)
    : actors_(&actors),
      colliders_(&colliders),
      hits_(&hits),
      dt_(1 / static_cast<float>(game.stepRate())),
      contacts_("runtime.contacts", contactFields(), state.lexicon()),
      dynamics_(game.gravity(), dt_) {
  state.add(contacts_);
  for (ActorTable& table : actors.tables()) {
    if (!table.extra().bodyDigest) continue;
    mirrors_.emplace_back(table, table.components().shapesThatCan(Collision::block), Reader::bodies,
                          motionColumns(table.extra()));
    // So that one door that moves does not have a thousand others looked at.
    if (table.extra().kinematic) mirrors_.back().keepCopies();
  }
}

void Bodies::restored() {
  for (Mirror& mirror : mirrors_) mirror.distrustCopies();
}

std::int64_t Bodies::gather(Location actor) {
  gathered_.clear();
  polyhedra_.clear();
  if (!actor.playing()) return 0;
  std::uint64_t ofPolyhedra = 0;
  const auto components = actor.table->components().all();
  for (std::size_t index = 0; index < components.size(); ++index) {
    const auto& shape = components[index].shape;
    if (!shape || !shape->has(Collision::block, *actor.table, actor.row)) continue;
    const Solid solid = solidOf(actor, index, *colliders_);
    gathered_.push_back(bodyOf(actor, index, solid, dt_));
    polyhedra_.push_back(solid.polyhedron);
    if (solid.polyhedron != nullptr) ofPolyhedra += solid.polyhedron->digest();
  }
  // 52 bits, so that the digest survives tools that read a save's numbers as doubles.
  return gathered_.empty() ? 0 : static_cast<std::int64_t>((hashOf(gathered_) + ofPolyhedra) >> 12U | 1U);
}

void Bodies::refresh(Location actor, std::span<const std::size_t> shapes, Mirror::Slots slots) {
  const Column<std::int64_t> digestColumn = *actor.table->extra().bodyDigest;
  const std::int64_t digest = gather(actor);
  const bool disturbed = digest != actor.get(digestColumn) || std::ranges::any_of(gathered_, isMovingKinematic);

  auto body = gathered_.begin();
  for (std::size_t i = 0; i < slots.size(); ++i) {
    std::optional<BodySlot>& slot = slots[i];
    if (body == gathered_.end() || body->key.shape != actor.table->components()[shapes[i]].name.id()) {
      if (slot) dynamics_.remove(*std::exchange(slot, std::nullopt));
      continue;
    }
    const Polyhedron* polyhedron = polyhedra_[static_cast<std::size_t>(body - gathered_.begin())];
    if (!slot) {
      slot = dynamics_.add(*body, disturbed, polyhedron);
    } else if (disturbed || !sameBits(*body, dynamics_.body(*slot)) || polyhedron != dynamics_.polyhedron(*slot)) {
      dynamics_.update(*slot, *body, disturbed, polyhedron);
    }
    ++body;
  }
  if (!disturbed) return;
  actor.set(digestColumn, digest);
  settleKinematic(actor);
}

void Bodies::step() {
  for (Mirror& mirror : mirrors_) {
    mirror.catchUp([&](BodySlot slot) { dynamics_.remove(slot); },
                   [&](Location actor, Mirror::Slots slots) { refresh(actor, mirror.shapes(), slots); });
  }
  dynamics_.step(contacts_.all());
  contacts_.assign(dynamics_.contacts());
  for (const Impact& impact : dynamics_.impacts()) hits_->add(impact);
  for (const BodySlot slot : dynamics_.changed()) {
    const Body& body = dynamics_.body(slot);
    const Location actor = actors_->locate(body.key.actor);
    storeMotion(actor, body.motion);
    actor.set(*actor.table->extra().bodyDigest, gather(actor));
  }
}

bool Bodies::sound() const {
  const auto pairOf = [](const Contact& contact) { return std::pair(contact.first, contact.second); };
  return std::ranges::adjacent_find(contacts_, std::greater_equal{}, pairOf) == contacts_.end();
}

}  // namespace troupe::detail
