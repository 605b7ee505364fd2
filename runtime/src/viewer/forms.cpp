#include "viewer/forms.hpp"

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

Value formOf(Location actor, std::size_t index) {
  const Components& components = actor.table->components();
  const ShapeSettings& shape = *components[index].shape;
  const Transform local = components.transform(index, {}, *actor.table, actor.row);
  Value form = Value::map({{"kind", shape.asset ? "model" : components[index].type.text()},
                           {"collision", collisionWord(shape, actor)},
                           {"local", Value::list({local.position, local.rotation, local.scale})}});
  if (shape.asset) {
    form["asset"] = actor.table->lexicon().name(actor.get(*shape.asset)).text();
  } else {
    form["half"] = halfSizeOf(shape.shape(*actor.table, actor.row, {1, 1, 1}));
    form["meshes"] = meshesAttachedTo(index, components);
  }
  return form;
}

}  // namespace

Value formsOf(Location actor) {
  Value::List forms;
  for (std::size_t index = 0; index < actor.table->components().all().size(); ++index) {
    if (actor.table->components()[index].shape) forms.push_back(formOf(actor, index));
  }
  return forms;
}

}  // namespace troupe::detail
