#include "viewer/forms.hpp"
#include <troupe/described/wheel.component.gen.hpp>
#include "features/joints/joint_columns.hpp"
#include "features/navigation/agents.hpp"

namespace troupe::detail {
namespace {

Vec3 halfSizeOf(const Shape& shape) {
  if (shape.kind == ShapeKind::box) return shape.halfExtents;
  return {shape.radius, shape.radius + shape.halfHeight, shape.radius};
}

const char* collisionWord(const ShapeSettings& shape, Location actor) {
  if (shape.has(Collision::block, *actor.table, actor.row)) return "block";
  return shape.has(Collision::overlap, *actor.table, actor.row) ? "overlap" : "none";
}

Value meshesAttachedTo(std::size_t parent, const Components& components) {
  Value::List names;
  for (const Components::Entry& entry : components.all().subspan(1)) {
    if (entry.type == "mesh" && entry.parent == parent) names.emplace_back(entry.name.text());
  }
  return names;
}

Value localOf(Location actor, std::size_t index) {
  const Transform local = actor.table->components().transform(index, {}, *actor.table, actor.row);
  return Value::list({local.position, local.rotation, local.scale});
}

Value wheelFormOf(Location actor, std::size_t index) {
  const Components& components = actor.table->components();
  return Value::map({{"kind", "wheel"},
                     {"local", localOf(actor, index)},
                     {"radius", actor.get(WheelSettings(components.binder(index)).radius)},
                     {"meshes", meshesAttachedTo(index, components)}});
}

bool holds(Location actor, std::size_t index) {
  const Components& components = actor.table->components();
  return actor.get(JointSettings(components.binder(index)).enabled) && actor.actor().joint(components[index].name);
}

Value jointFormOf(Location actor, std::size_t index) {
  const JointSettings joint(actor.table->components().binder(index));
  const auto idOf = [&](const OptionalSetting<ActorId>& body) {
    return static_cast<std::int64_t>(actor.get(body).value_or(ActorId{}).value);
  };
  constexpr std::array kinds{"ball", "hinge", "slider", "fixed", "distance"};
  return Value::map({{"kind", "joint"},
                     {"local", localOf(actor, index)},
                     {"joint", kinds.at(static_cast<std::size_t>(actor.get(joint.kind)))},
                     {"first", idOf(joint.first)},
                     {"second", idOf(joint.second)},
                     {"firstOffset", actor.get(joint.firstOffset)}});
}

Value shapeFormOf(Location actor, std::size_t index) {
  const Components& components = actor.table->components();
  const ShapeSettings& shape = *components[index].shape;
  Value form = Value::map({{"kind", shape.asset ? "model" : components[index].type.text()},
                           {"collision", collisionWord(shape, actor)},
                           {"local", localOf(actor, index)}});
  if (shape.asset) {
    form["asset"] = actor.table->lexicon().name(actor.get(*shape.asset)).text();
  } else {
    form["half"] = halfSizeOf(shape.shape(*actor.table, actor.row, {1, 1, 1}));
    form["meshes"] = meshesAttachedTo(index, components);
  }
  return form;
}

/// That of the next corners of its path, if its class has a `navAgent`.
std::optional<Column<AgentColumns::Corners>> cornersIn(const ActorTable& table) {
  const auto found = std::ranges::find(table.fields(), "navAgent.corners", &Field::name);
  if (found == table.fields().end()) return std::nullopt;
  return static_cast<ColumnIndex>(found - table.fields().begin());
}

}  // namespace

Value formsOf(Location actor) {
  Value::List forms;
  for (std::size_t index = 0; index < actor.table->components().all().size(); ++index) {
    const Components::Entry& component = actor.table->components()[index];
    if (component.shape) forms.push_back(shapeFormOf(actor, index));
    if (component.type == WheelSettings::type) forms.push_back(wheelFormOf(actor, index));
    if (component.type == JointSettings::type && holds(actor, index)) forms.push_back(jointFormOf(actor, index));
  }
  if (const auto column = cornersIn(*actor.table)) {
    const AgentColumns::Corners corners = actor.get(*column);
    if (!corners.empty())
      forms.push_back(Value::map({{"kind", "path"}, {"corners", Value::List(corners.begin(), corners.end())}}));
  }
  return forms;
}

std::vector<ColumnIndex> columnsOfForms(const ActorTable& table) {
  const Components& components = table.components();
  std::vector<ColumnIndex> columns = components.inputs();
  std::erase_if(columns, [](ColumnIndex column) { return column < fieldColumn(0); });
  for (std::size_t index = 0; index < components.all().size(); ++index) {
    const Binder bind = components.binder(index);
    if (components[index].type == WheelSettings::type) addPropsOf(columns, WheelSettings(bind).radius);
    if (components[index].type != JointSettings::type) continue;
    std::ranges::copy(bind.props(), std::back_inserter(columns));
    columns.push_back(JointColumns::bondIn(table, components[index].name));
  }
  if (const auto corners = cornersIn(table)) columns.push_back(*corners);
  return columns;
}

}  // namespace troupe::detail
