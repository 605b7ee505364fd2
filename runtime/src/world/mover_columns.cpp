#include "world/mover_columns.hpp"

namespace troupe::detail {
namespace {

constexpr std::array<std::string_view, 3> waypointModes{"pingPong", "loop", "once"};

/// Adds the runtime's fields for one kind of component.
class FieldAdder {
 public:
  FieldAdder(std::vector<Field>& fields, std::string prefix) : fields_(&fields), prefix_(std::move(prefix)) {}

  ColumnIndex operator()(const char* name, Type type, Value initial = {}) const {
    fields_->push_back({prefix_ + name, std::move(type), std::move(initial), Section::runtime});
    return static_cast<ColumnIndex>(fields_->size() - 1);
  }
  ColumnIndex operator()(const char* name, Kind kind) const { return (*this)(name, Type(kind)); }

 private:
  std::vector<Field>* fields_;
  std::string prefix_;
};

CharacterColumns bindCharacter(const Binder& bind, const FieldAdder& add) {
  return {
      .walkSpeed = bind.number("walkSpeed"),
      .sprintSpeed = bind.number("sprintSpeed"),
      .jumpSpeed = bind.number("jumpSpeed"),
      .acceleration = bind.number("acceleration"),
      .deceleration = bind.number("deceleration"),
      .maxSlopeDegrees = bind.number("maxSlopeDegrees"),
      .stepHeight = bind.number("stepHeight"),
      .snapDistance = bind.number("snapDistance"),
      .gravityScale = bind.number("gravityScale"),
      .wish = add("wish", Kind::vec3),
      .sprint = add("sprint", Kind::boolean),
      .jump = add("jump", Kind::boolean),
      .launched = add("launched", Kind::boolean),
      .position = add("position", Kind::vec3),
      .velocity = add("velocity", Kind::vec3),
      .ground = add("ground", Type::actor()),
      .groundShape = add("groundShape", Kind::name),
      .groundPosition = add("groundPosition", Kind::vec3),
      .groundRotation = add("groundRotation", Type(Kind::quat), Quat{}),
      .anchor = add("anchor", Kind::vec3),
      .touched = add("touched", Type::list(Type::actor(), maxTouched)),
  };
}

RotatingSettings bindRotating(const Binder& bind) {
  return {bind.flag("enabled", true), bind.number("degreesPerSecond"), bind.setting<Vec3>("axis", Kind::vec3)};
}

PointsSetting bindPoints(const Binder& bind) {
  PointsSetting points{.prop = bind.prop("points")};
  const Value* given = bind.constant("points");
  if (given == nullptr) return points;
  for (const Value& point : *given->asList()) {
    const auto axis = [&](std::size_t index) { return point.asList()->at(index).toFloat().value(); };
    points.constant.push_back({axis(0), axis(1), axis(2)});
  }
  return points;
}

WaypointColumns bindWaypoints(const Binder& bind, const FieldAdder& add) {
  return {
      .enabled = bind.flag("enabled", true),
      .points = bindPoints(bind),
      .speed = bind.number("speed"),
      .waitSeconds = bind.number("waitSeconds"),
      .mode = bind.words("mode", waypointModes, static_cast<std::uint32_t>(WaypointMode::pingPong)),
      .begun = add("begun", Kind::boolean),
      .origin = add("origin", Kind::vec3),
      .leg = add("leg", Kind::int32),
      .along = add("along", Kind::int64),
      .wait = add("wait", Kind::int64),
  };
}

ProjectileColumns bindProjectile(const Binder& bind, const FieldAdder& add) {
  return {
      .enabled = bind.flag("enabled", true),
      .speed = bind.number("speed"),
      .gravityScale = bind.number("gravityScale"),
      .bounciness = bind.number("bounciness"),
      .bounces = bind.setting<std::int32_t>("bounces", Kind::int32),
      .begun = add("begun", Kind::boolean),
      .stopped = add("stopped", Kind::boolean),
      .bounced = add("bounced", Kind::int32),
  };
}

}  // namespace

std::size_t PointsSetting::size(const Table& table, Row row) const {
  return prop ? Packing<PackedLength>::read(table.column(*prop).at(row), table.lexicon()) : constant.size();
}

Vec3 PointsSetting::at(std::size_t index, const Table& table, Row row) const {
  if (!prop) return constant[index];
  const std::byte* items = table.column(*prop).at(row) + sizeof(PackedLength);
  return Packing<Vec3>::read(items + index * Packing<Vec3>::size, table.lexicon());
}

Movers bindMovers(const ClassDefinition& definition, Lexicon& lexicon, std::vector<Field>& fields) {
  Movers movers;
  std::vector<ColumnIndex> inputs;
  for (const ComponentDefinition& component : definition.components) {
    const Binder bind(definition, component, lexicon, inputs);
    const std::string& type = component.type;
    if (type == "characterBody") movers.character = bindCharacter(bind, {fields, "character."});
    if (type == "waypointMovement") movers.waypoints = bindWaypoints(bind, {fields, "waypoints."});
    if (type == "projectileMovement") movers.projectile = bindProjectile(bind, {fields, "projectile."});
    if (type == "rotatingMovement") movers.rotating = bindRotating(bind);
  }
  return movers;
}

}  // namespace troupe::detail
