#include "games/yard/yard.hpp"

#include "support/direct_changes.hpp"

namespace troupe {

void PrintTo(Vec3 v, std::ostream* out) { *out << toJson(v); }

namespace test {

testing::Matcher<Vec3> isNear(Vec3 expected, float tolerance) {
  return testing::ResultOf([=](Vec3 found) { return distance(found, expected); }, testing::Le(tolerance));
}

LevelActor placed(const char* actorClass, const char* name, Vec3 position, Value props) {
  return {.actorClass = actorClass, .name = name, .position = position, .props = std::move(props)};
}

LevelActor block(const char* name, Vec3 position, Vec3 halfExtents, Quat rotation) {
  LevelActor actor = placed("BlockingVolume", name, position, Value::map({{"halfExtents", halfExtents}}));
  actor.rotation = rotation;
  return actor;
}

LevelActor flatGround() { return block("ground", {0, -1, 0}, {100, 1, 100}); }

LevelActor ramp(float degrees) {
  return block("ramp", {0, 0, 3}, {10, 0.01F, 20}, Quat::fromAxisAngle({1, 0, 0}, -degrees));
}

LevelActor prop(const char* asset, Vec3 position, Vec3 scale) {
  LevelActor actor = placed("Prop", asset, position, Value::map({{"asset", asset}}));
  actor.scale = scale;
  return actor;
}

Asset terrain(const char* id, int cells, const std::function<float(int x, int z)>& height) {
  Collider mesh{.kind = Collider::Kind::mesh};
  const auto side = static_cast<std::uint32_t>(cells + 1);
  for (int z = -cells / 2; z <= cells / 2; ++z) {
    for (int x = -cells / 2; x <= cells / 2; ++x) {
      const auto i = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back({static_cast<float>(x), height(x, z), static_cast<float>(z)});
      if (x == cells / 2 || z == cells / 2) continue;
      mesh.triangles.push_back({i, i + side, i + 1});
      mesh.triangles.push_back({i + 1, i + side, i + side + 1});
    }
  }
  return {.id = id, .collider = mesh};
}

Yard::Yard() {
  world.keepEvents(true);
  allowDirectChanges(world);
}

void Yard::load(std::vector<LevelActor> actors, std::optional<std::vector<Asset>> assets) {
  world.load({.actors = std::move(actors), .assets = std::move(assets)});
}

void Yard::run(int steps) {
  for (int i = 0; i < steps; ++i) {
    world.step();
    for (const Event& event : world.events()) log_.emplace_back(world.now(), event);
  }
}

Lines Yard::events(Name kind) const {
  Lines lines;
  for (const auto& [step, event] : log_) {
    if (event.kind != kind) continue;
    lines.push_back(std::to_string(step.value) + ": " + event.actor.text());
    if (event.other.id) lines.back() += " " + event.other.text();
  }
  return lines;
}

}  // namespace test
}  // namespace troupe
