#include "io/level/level_scene.hpp"

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "io/gltf/nodes.hpp"
#include "io/gltf/scene_mesh.hpp"
#include "io/level/level_format.hpp"

namespace troupe::detail {
namespace {

/// The extras that are keys of an actor. No prop can have such a name.
constexpr std::array actorKeys{"class", "velocity", "tags", "health", "lifeSpan", "owner", "instigator"};

/// The rotation that takes the axes to these, which are of length 1 and square to each other.
Quat rotationOfAxes(Vec3 x, Vec3 y, Vec3 z) {
  const std::array<std::pair<float, Quat>, 4> multiples{{
      {x.x + y.y + z.z, {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}},
      {x.x - y.y - z.z, {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y}},
      {y.y - x.x - z.z, {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z}},
      {z.z - x.x - y.y, {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x}},
  }};
  // All four are multiples of it, and the largest has lost the least to rounding.
  return normalized(std::ranges::max(multiples, {}, &std::pair<float, Quat>::first).second);
}

/// An actor has no shear and is not mirrored, so it keeps the node's Z and, as far as it can, its Y.
Transform transformOf(const Affine& place) {
  const auto& [x, y, z] = place.axes;
  const Vec3 ahead = normalized(z);
  const Vec3 left = normalized(cross(y, ahead));
  return {place.origin, rotationOfAxes(left, cross(ahead, left), ahead), {length(x), length(y), length(z)}};
}

void setOrigins(Value& value, Origin origin) {
  value.origin = origin;
  if (Value::List* items = value.asList()) {
    for (Value& item : *items) setOrigins(item, origin);
  } else if (Value::Map* members = value.asMap()) {
    for (Value::Member& member : *members) setOrigins(member.value, member.keyOrigin = origin);
  }
}

/// As a level would have it.
Value actorValueOf(const GltfObject& node, const Affine& place) {
  const Transform transform = transformOf(place);
  Value actor =
      Value::map({{"position", transform.position}, {"rotation", transform.rotation}, {"scale", transform.scale}});
  if (node["name"] && !node["name"].text().empty()) actor["name"] = node["name"].text();
  for (const Value::Member& extra : membersIn(node["extras"].value())) {
    const bool isKey = std::ranges::find(actorKeys, std::string_view(extra.key)) != actorKeys.end();
    (isKey ? actor : actor["props"])[extra.key] = extra.value;
  }
  return actor;
}

void addActors(Level& level, const ModelFile& file, const std::string& path, Diagnostics& diagnostics) {
  Accessors accessors(file);
  const Nodes nodes(file, accessors);
  for (const std::size_t index : nodes.inScene()) {
    const GltfObject node = GltfObject(file)["nodes"].at(index);
    if (!isActorNode(node) || diagnostics.full()) continue;
    Value value = actorValueOf(node, nodes.placeOf(index));
    const std::string label = node["name"] ? inQuotes(node["name"].text()) : std::to_string(index);
    setOrigins(value, diagnostics.originIn(path, "the node " + label));
    if (auto actor = actorFromValue(value, diagnostics)) level.actors.push_back(std::move(*actor));
  }
}

}  // namespace

void addScene(Level& level, const std::filesystem::path& levelFile, const Entry& scene, const Game& game,
              Diagnostics& diagnostics) {
  const ValueReader read(diagnostics);
  const std::optional<std::string_view> name = read.name(scene);
  if (!name) return;
  if (name->empty()) return void(read.refuse(scene, "a name"));
  try {
    const std::filesystem::path path = levelFile.parent_path() / *name;
    const ModelFile file(path, levelFile, maxJsonBytes);
    Collider scenery = sceneryOf(file);
    if (!scenery.triangles.empty()) {
      if (!level.assets) level.assets.emplace();
      level.assets->push_back({std::string(*name), Asset::Type::model, std::string(*name), std::move(scenery)});
      const char* meshActor = game.findClass("premade.MeshActor") != nullptr ? "premade.MeshActor" : "MeshActor";
      const Value white = Value::list({1, 1, 1});
      level.actors.push_back({.actorClass = {meshActor, scene.value.origin},
                              .props = Value::map({{"asset", *name}, {"collision", "block"}, {"color", white}})});
    }
    addActors(level, file, path.string(), diagnostics);
  } catch (const InputError& refusal) {
    diagnostics.include(refusal, scene.value.origin);
  }
}

}  // namespace troupe::detail
