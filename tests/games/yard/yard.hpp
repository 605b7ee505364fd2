#pragma once

#include <gmock/gmock.h>

#include <troupe/troupe.hpp>
#include <troupe/world/scene.hpp>

namespace troupe {

void PrintTo(Vec3 v, std::ostream* out);

namespace test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using Lines = std::vector<std::string>;

inline constexpr float gravity = 9.81F;

/// Matches a point within `tolerance` of this one.
testing::Matcher<Vec3> isNear(Vec3 expected, float tolerance = 1e-4F);

/// Actors for a level.
LevelActor placed(const char* actorClass, const char* name, Vec3 position = {}, Value props = {});
LevelActor block(const char* name, Vec3 position, Vec3 halfExtents, Quat rotation = {});
/// With its top at y = 0.
LevelActor flatGround();
/// A thin slope that rises toward +Z from y = 0, z = 3.
LevelActor ramp(float degrees);
LevelActor prop(const char* asset, Vec3 position = {}, Vec3 scale = {1, 1, 1});

/// A mesh of `cells` by `cells` squares of one metre around the origin.
Asset terrain(const char* id, int cells, const std::function<float(int x, int z)>& height);

/// An empty world of the game in this folder.
class Yard : public testing::Test {
 public:
  Yard();

  void load(std::vector<LevelActor> actors, std::optional<std::vector<Asset>> assets = {});
  void run(int steps = 1);
  Actor actor(Name name) const { return world.named(name); }
  Vec3 at(Name name) const { return actor(name).position(); }
  /// `step: actor other` for each event of one kind so far.
  Lines events(Name kind) const;

  World world{makeGame()};

 private:
  std::vector<std::pair<Step, Event>> log_;
};

}  // namespace test
}  // namespace troupe
