#include "features/bodies/bodies.hpp"

#include "core/bits.hpp"
#include "core/hash.hpp"
#include "features/bodies/actor_bodies.hpp"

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

bool isMovingKinematic(const Body& body) {
  return body.kind == BodyKind::kinematic && (body.motion.velocity != Vec3{} || body.motion.angularVelocity != Vec3{});
}

}  // namespace

Bodies::Bodies(State& state, const Game& game, Actors& actors, const Colliders& colliders, Hits& hits)
    : Feature({Phase::bodies}),
      actors_(&actors),
      colliders_(&colliders),
      hits_(&hits),
      dt_(1 / static_cast<float>(game.stepRate())),
      contacts_("runtime.contacts", contactFields(), state.lexicon()),
      dynamics_(game.gravity(), dt_),
      columns_(actors.tables().size()) {
  state.add(contacts_);
  for (ActorTable& table : actors.tables()) {
    if (!table.components().canBlock()) {
      BodyColumns::Dynamic::addTo(table);  // Its `collision` is a prop that is never `block`, yet it takes impulses.
      continue;
    }
    const BodyColumns& columns = columns_[table.index()].emplace(table);
    mirrors_.emplace_back(table, table.components().shapesThatCan(Collision::block), columns.inputs);
    // So that one door that moves does not have a thousand others looked at.
    if (columns.kinematic) mirrors_.back().keepCopies();
  }
}

void Bodies::teleported(Location actor) {
  const std::optional<BodyColumns>& columns = columns_[actor.table->index()];
  if (columns && columns->kinematic) settleKinematic(actor, *columns->kinematic);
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
    gathered_.push_back(bodyOf(actor, columnsOf(actor), index, solid, dt_));
    polyhedra_.push_back(solid.polyhedron);
    if (solid.polyhedron != nullptr) ofPolyhedra += solid.polyhedron->digest();
  }
  // 52 bits, so that the digest survives tools that read a save's numbers as doubles.
  return gathered_.empty() ? 0 : static_cast<std::int64_t>((hashOf(gathered_) + ofPolyhedra) >> 12U | 1U);
}

void Bodies::refresh(Location actor, std::span<const std::size_t> shapes, Mirror::Slots slots) {
  const BodyColumns& columns = columnsOf(actor);
  const std::int64_t digest = gather(actor);
  const bool disturbed = digest != actor.get(columns.digest) || std::ranges::any_of(gathered_, isMovingKinematic);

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
  actor.set(columns.digest, digest);
  if (columns.kinematic) settleKinematic(actor, *columns.kinematic);
}

void Bodies::step(Phase /*phase*/) {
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
    storeMotion(actor, *columnsOf(actor).dynamic, body.motion);
    actor.set(columnsOf(actor).digest, gather(actor));
  }
}

std::string_view Bodies::findFault() {
  const auto pairOf = [](const Contact& contact) { return std::pair(contact.first, contact.second); };
  const bool isInOrder = std::ranges::adjacent_find(contacts_, std::greater_equal{}, pairOf) == contacts_.end();
  return isInOrder ? std::string_view() : contacts_.name();
}

}  // namespace troupe::detail
