#include "world/actor_table.hpp"

#include <troupe/parts/damage.hpp>

#include <algorithm>

namespace troupe::detail {
namespace {

/// In the order of ActorColumns. The runtime's own have a dot in their names, which no field of a class can have.
std::vector<Field> actorFields(const ClassDefinition& definition) {
  const Type integer(Kind::int64);
  const Type vector(Kind::vec3);
  const Type stage = Type::enumeration({{"playing"}, {"starting"}, {"ending"}});
  return {
      {"id", integer, {}, Section::actor},
      {"name", Type(Kind::name), {}, Section::actor},
      {"position", vector, {}, Section::actor},
      {"rotation", Type(Kind::quat), Quat{}, Section::actor},
      {"scale", vector, Vec3{1, 1, 1}, Section::actor},
      {"velocity", vector, {}, Section::actor},
      {"health", Type(Kind::float32), definition.health, Section::actor},
      {"maxHealth", Type(Kind::float32), definition.health, Section::actor},
      {"tags", Type(Kind::tagSet), Value::List(definition.tags.begin(), definition.tags.end()), Section::actor},
      {"owner", Type::actor(), {}, Section::actor},
      {"instigator", Type::actor(), {}, Section::actor},
      {"life.stage", stage, "starting", Section::runtime},
      {"life.firstStep", integer, {}, Section::runtime},
      {"life.lastStep", integer, {}, Section::runtime},
      {"life.dead", Type(Kind::boolean), {}, Section::runtime},
      {"life.vulnerableFrom", integer, {}, Section::runtime},
      {"life.highWater", Type(Kind::float32), {}, Section::runtime},
      {"life.placed", Type(Kind::boolean), {}, Section::runtime},
  };
}

}  // namespace

struct ActorTable::Layout {
  Layout(const Game& game, const ClassDefinition& definition, Lexicon& lexicon)
      : fields(actorFields(definition)), components(definition, game.layers(), lexicon) {
    fields.insert(fields.end(), definition.fields.begin(), definition.fields.end());
    for (const Named& timer : definition.timers) {
      extra.timers.push_back({lexicon.intern(timer.name), addTimer(timer, ".due"), addTimer(timer, ".period")});
    }
    const std::vector<std::size_t> blocking = components.shapesThatCan(Collision::block);
    const auto isKinematic = [&](std::size_t i) { return components[i].shape->body == BodyKind::kinematic; };
    if (!blocking.empty()) extra.bodyDigest = add("body.digest", Kind::int64);
    if (hasDynamicRoot(definition)) {
      extra.dynamic = {add("body.angularVelocity", Kind::vec3), add("body.restSteps", Kind::int32)};
    } else if (std::ranges::any_of(blocking, isKinematic)) {
      extra.kinematic = {add("body.position", Kind::vec3), add("body.rotation", Kind::quat)};
    }
    extra.damageParts = partColumns<Damage>(fields);
    for (std::uint32_t index = 0; index < fields.size(); ++index) {
      if (fields[index].required && fields[index].section == Section::props)
        extra.required.push_back(ColumnIndex{index});
    }
    extra.movers = bindMovers(definition, lexicon, fields);
    if (extra.dynamic || extra.movers.character || extra.movers.projectile) extra.modifiers = addModifiers();
    for (const ComponentDefinition& component : definition.components) {
      if (component.type == "interactable") extra.interactable = bindInteractable(definition, component, lexicon);
    }
  }

  ColumnIndex addModifiers() {
    const Type number(Kind::float32);
    const MotionModifiers neutral;
    const Type type = Type::structure({{"gravityScale", number, neutral.gravityScale},
                                       {"maxFallSpeed", number, neutral.maxFallSpeed},
                                       {"speedScale", number, neutral.speedScale},
                                       {"buoyancy", number},
                                       {"drag", number}});
    fields.push_back({.name = "motion.modifiers", .type = type, .section = Section::runtime});
    return static_cast<ColumnIndex>(fields.size() - 1);
  }

  InteractableColumns bindInteractable(const ClassDefinition& owner, const ComponentDefinition& component,
                                       Lexicon& lexicon) {
    std::vector<ColumnIndex> inputs{add("interactable.spent", Kind::boolean)};
    const Binder bind(owner, component, lexicon, inputs);
    return {.spent = inputs.front(),
            .prompt = bind.text("prompt"),
            .range = bind.number("range"),
            .facingDegrees = bind.number("facingDegrees"),
            .action = bind.setting<Name>("action", Kind::name),
            .once = bind.flag("once", false),
            .enabled = bind.flag("enabled", true),
            .reachOffset = bind.setting<Vec3>("reachOffset", Kind::vec3),
            .inputs = inputs};
  }

  ColumnIndex add(std::string name, Kind kind) {
    fields.push_back({.name = std::move(name), .type = Type(kind), .section = Section::runtime});
    return static_cast<ColumnIndex>(fields.size() - 1);
  }

  ColumnIndex addTimer(const Named& timer, const char* part) {
    const ColumnIndex column = add("timer." + timer.name + part, Kind::int64);
    for (const std::string& earlier : timer.renamedFrom) fields.back().renamedFrom.push_back("timer." + earlier + part);
    return column;
  }

  std::vector<Field> fields;
  Components components;
  ExtraColumns extra;
};

ActorTable::ActorTable(const Game& game, const Game::Class& actorClass, Simulation& simulation, const Access& access,
                       Lexicon& lexicon)
    : ActorTable(actorClass, Layout(game, actorClass.info->definition(), lexicon), simulation, access, lexicon) {
  index_ = static_cast<std::uint32_t>(&actorClass - game.classes().data());
}

ActorTable::ActorTable(const Game::Class& actorClass, Layout layout, Simulation& simulation, const Access& access,
                       Lexicon& lexicon)
    : ActorRows(actorClass.name, std::move(layout.fields), *actorClass.info, simulation, access, lexicon),
      allowance{.room = definition().capacity},
      className_(lexicon.intern(actorClass.name)),
      components_(std::move(layout.components)),
      extra_(std::move(layout.extra)) {
  reserve(allowance.room);
}

Row ActorRows::rowOf(ActorId id, Rows among) const {
  const ActorId* ids = array(ActorColumns::id).data();
  if (among.first >= among.end || id < ids[among.first] || id > ids[among.end - 1]) return size();
  // Without branches, and with both ways on fetched early: the ids are mostly not in the cache.
  Row row = among.first;
  for (Row count = among.end - among.first; count > 1;) {
    const Row half = count / 2;
    count -= half;
    __builtin_prefetch(ids + row + count / 2);
    __builtin_prefetch(ids + row + half + count / 2);
    row += half & -static_cast<Row>(ids[row + half].value <= id.value);
  }
  return ids[row] == id ? row : size();
}

void Location::setTransform(const Transform& value) const {
  if (faultsIn(value.position) != 0) Actor::failNotFinite(*table, row, ActorColumns::position);
  if (faultsIn(value.rotation) != 0) Actor::failNotFinite(*table, row, ActorColumns::rotation);
  if (faultsIn(value.scale) != 0) Actor::failNotFinite(*table, row, ActorColumns::scale);
  set(ActorColumns::position, value.position);
  set(ActorColumns::rotation, value.rotation);
  set(ActorColumns::scale, value.scale);
}

}  // namespace troupe::detail
