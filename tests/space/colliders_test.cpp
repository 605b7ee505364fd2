#include "games/yard/yard.hpp"

namespace troupe::test {
namespace {

using Kind = Collider::Kind;

/// Its top is a square of 4 m at y = 1, and its base one of 8 m at y = 0.
Asset mound() {
  Collider hull{.kind = Kind::convexHull};
  for (const Vec3 side : {Vec3{1, 1, 1}, Vec3{1, 1, -1}, Vec3{-1, 1, 1}, Vec3{-1, 1, -1}}) {
    hull.vertices.insert(hull.vertices.end(), {side * Vec3{2, 1, 2}, side * Vec3{4, 0, 4}});
  }
  return {.id = "mound", .collider = hull};
}

Asset plain(float height = 1) {
  return terrain("plain", 40, [=](int, int) { return height; });
}

class MeshCollider : public Yard {
 public:
  float heightAt(float x, float z) const { return world.scene().raycast({x, 50, z}, {x, -50, z}).point.y; }

  std::string refusalOf(const LevelActor& actor, std::vector<Asset> assets) {
    try {
      load({actor}, std::move(assets));
    } catch (const InputError& error) {
      return error.what();
    }
    return "nothing was refused";
  }
};

TEST_F(MeshCollider, EachKindIsScaledByItsComponent) {
  const std::vector<Asset> assets{
      {.id = "box", .collider = {{.kind = Kind::box, .offset = {0, 1, 0}, .halfExtents = {1, 1, 1}}}},
      {.id = "sphere", .collider = {{.kind = Kind::sphere, .radius = 1.5F}}},
      {.id = "capsule", .collider = {{.kind = Kind::capsule, .radius = 1, .halfHeight = 2}}},
      mound(),
      terrain("slope", 4, [](int x, int) { return static_cast<float>(x); })};
  const Vec3 twice{2, 2, 2};
  load({prop("box", {}, twice), prop("sphere", {20, 0, 0}, twice), prop("capsule", {40, 0, 0}, twice),
        prop("mound", {60, 0, 0}, {1, 3, 1}), prop("slope", {80, 0, 0}, {2, 1, 1})},
       assets);
  EXPECT_NEAR(heightAt(0, 0), 4, 1e-5);
  EXPECT_NEAR(heightAt(20, 0), 3, 1e-5);
  EXPECT_NEAR(heightAt(40, 0), 6, 1e-5);
  EXPECT_NEAR(heightAt(63, 0), 1.5, 1e-5);
  EXPECT_NEAR(heightAt(82, 0), 1, 1e-5);
}

TEST_F(MeshCollider, WithoutAManifestItIsAUnitBoxIfItBlocks) {
  load({prop("anything"), placed("Prop", "", {0, 5, 0}, Value::map({{"collision", "none"}}))});
  EXPECT_NEAR(heightAt(0.49F, 0), 0.5, 1e-5);
}

TEST_F(MeshCollider, BodiesCharactersAndProjectilesComeToRestOnAHullOrAMesh) {
  for (const Asset& asset : {mound(), plain()}) {
    world.reset();
    LevelActor arrow = placed("Shot", "arrow", {1, 9, -1});
    arrow.velocity = {0, -300, 0};
    LevelActor ball = placed("Ball", "ball", {-1, 9, 1});
    ball.velocity = {0, -300, 0};
    load({placed("Crate", "crate", {1, 3, 1}), prop(asset.id.c_str()), ball, placed("Walker", "hero", {-1, 3, -1}),
          arrow},
         {{asset}});
    run(240);
    EXPECT_THAT(at("crate"), isNear({1, 1.5F, 1}, 0.02F)) << asset.id;
    EXPECT_THAT(at("ball"), isNear({-1, 1.5F, 1}, 0.02F)) << asset.id;
    EXPECT_THAT(at("hero"), isNear({-1, 1, -1}, 0.003F)) << asset.id;
    EXPECT_THAT(at("arrow"), isNear({1, 1.1F, -1})) << asset.id;
    EXPECT_EQ(actor("crate").velocity(), Vec3{}) << asset.id;
  }
}

TEST_F(MeshCollider, EdgesWithinAFlatMeshAreNoBumps) {
  LevelActor ball = placed("Ball", "ball", {-15, 1.5F, 0.3F});
  LevelActor crate = placed("Crate", "crate", {-15, 1.5F, 5.3F});
  ball.velocity = crate.velocity = {8, 0, 0};
  load({prop("plain"), ball, crate, placed("Walker", "hero", {-15, 1, -5})}, {{plain()}});
  actor("hero").steer({1, 0, 0});
  for (int step = 0; step < 180; ++step) {
    run();
    ASSERT_NEAR(at("ball").y, 1.5, 0.005) << step;
    ASSERT_NEAR(at("crate").y, 1.5, 0.01) << step;
    ASSERT_NEAR(at("hero").y, 1, 0.003) << step;
  }
  EXPECT_NEAR(at("crate").x, -15 + 8 * 8 / (2 * 0.5F * gravity), 0.3);
  EXPECT_THAT(actor("hero").velocity(), isNear({3.2F, 0, 0}));
}

TEST_F(MeshCollider, AssetGivenAgainReplacesTheEarlierOneAndARestoreBringsThatBack) {
  load({prop("plain"), placed("Crate", "crate", {0, 1.5F, 0}), placed("Walker", "hero", {5, 1, 0})}, {{plain()}});
  run(120);
  Snapshot before;
  world.snapshot(before);
  load({}, {{plain(-2)}});
  run(120);
  EXPECT_NEAR(at("crate").y, -1.5, 0.02);
  EXPECT_NEAR(at("hero").y, -2, 0.003);
  world.restore(before);
  EXPECT_NEAR(heightAt(9, 9), 1, 1e-5);
}

TEST_F(MeshCollider, LevelMayUseOnlyWhatItsManifestHas) {
  EXPECT_THAT(refusalOf(prop("mount"), {mound()}), HasSubstr(R"(no asset "mount"; did you mean "mound"?)"));
  EXPECT_THAT(refusalOf(prop("tree"), {{.id = "tree"}}), HasSubstr("has no collider"));
  EXPECT_THAT(refusalOf(prop("song"), {{.id = "song", .type = Asset::Type::audio}}),
              HasSubstr("not of the type model"));
  load({placed("Prop", "", {}, Value::map({{"asset", "tree"}, {"collision", "none"}}))}, {{{.id = "tree"}}});
}

TEST_F(MeshCollider, FaultyColliderIsRefusedAndChangesNothing) {
  const std::uint64_t before = world.hash();
  const auto refusal = [&](const Collider& collider) {
    return refusalOf(prop("a"), {{.id = "a", .collider = collider}});
  };
  EXPECT_THAT(refusal({.kind = Kind::mesh, .vertices = {{}, {}}, .triangles = {{0, 1, 2}}}), HasSubstr("no vertex"));
  EXPECT_THAT(refusal({.kind = Kind::convexHull}), HasSubstr("no vertices"));
  EXPECT_THAT(refusal({.kind = Kind::convexHull, .vertices = {{std::nanf(""), 0, 0}}}), HasSubstr("has a vertex"));
  EXPECT_THAT(refusal({.kind = Kind::sphere, .radius = -1}), HasSubstr("radius"));
  EXPECT_EQ(world.hash(), before);
}

}  // namespace
}  // namespace troupe::test
