#include "games/yard/yard.hpp"
#include "physics/collision/solid.hpp"
#include "support/heap.hpp"

namespace troupe::test {
namespace {

constexpr Layers enemy{1U << 3U};

class SceneQuery : public Yard {
 public:
  static std::string labelOf(const SceneHit& hit) { return hit ? hit.actor.label() : "nothing"; }

  template <class T>
  static std::vector<ActorId> idsOf(const Found<T>& found) {
    std::vector<ActorId> ids;
    for (const T& item : found) ids.push_back(SceneHit{item}.actor.id());
    return ids;
  }

  std::array<SceneHit, 256> hits;
  std::array<Actor, 256> actors;
};

TEST_F(SceneQuery, RayGivesThePointTheNormalAndTheDistanceOfTheNearestShape) {
  load({block("far", {0, 0, 9}, {1, 1, 1}), block("near", {0, 0, 5}, {1, 1, 1})});
  const SceneHit hit = world.scene().raycast({0.5F, 0, 0}, {0.5F, 0, 20});
  EXPECT_EQ(labelOf(hit), "near");
  EXPECT_EQ(hit.component.text(), "root");
  EXPECT_THAT(hit.point, isNear({0.5F, 0, 4}));
  EXPECT_EQ(hit.normal, (Vec3{0, 0, -1}));
  EXPECT_FLOAT_EQ(hit.distance, 4);
  EXPECT_FALSE(world.scene().raycast({}, {0, 0, 3.9F}));
  EXPECT_EQ(world.scene().raycast({0, 0, 5}, {0, 0, 20}).distance, 0);
}

TEST_F(SceneQuery, SweepStopsWhereItsShapeTouchesAndSlidesAlongAHugeFloor) {
  load({block("ground", {0, -1, 0}, {1e5F, 1, 1e5F}), block("wall", {0, 0, 11}, {9, 9, 1})});
  const auto reach = [&](const SceneShape& shape) {
    return 10 - world.scene().sweep(shape, {0, 1, 0}, {0, 1, 50}).distance;
  };
  EXPECT_NEAR(reach(SceneShape::sphere(1)), 1, 1e-5);
  EXPECT_NEAR(reach(SceneShape::capsule(0.5F, 2, Quat::fromAxisAngle({1, 0, 0}, 90))), 2.5, 1e-5);
  EXPECT_NEAR(reach(SceneShape::box({1, 0.5F, 1}, Quat::fromYaw(45))), std::sqrt(2.0F), 1e-5);
}

TEST_F(SceneQuery, FindsVisitorsThatDoNotBlockButNoVolumes) {
  load({placed("TriggerBox", "volume", {0, 0, 2}), placed("Ghost", "ghost", {0, 0, 5})});
  EXPECT_EQ(labelOf(world.scene().raycast({}, {0, 0, 9})), "ghost");
  EXPECT_FLOAT_EQ(world.scene().nearest({}, 9).distance, 4.5F);
  EXPECT_FALSE(world.scene().nearest({}, 4));
}

TEST_F(SceneQuery, FindsAPawnOfAnyClassForAsLongAsItIsOne) {
  load({placed("TriggerSphere", "orb", {0, 5, 5})});
  world.submit(command::Join{Seat{0}});
  run();
  const auto found = [&] { return labelOf(world.scene().raycast({0, 5, 0}, {0, 5, 9})); };
  EXPECT_EQ(found(), "nothing");
  world.edit([&](Context& ctx) { ctx.possess(Seat{0}, actor("orb")); });
  EXPECT_EQ(found(), "orb");
  world.submit(command::Leave{Seat{0}});
  run();
  EXPECT_EQ(found(), "nothing");
}

TEST_F(SceneQuery, TakesAMaskAndActorsToIgnore) {
  load(
      {placed("Walker", "hero", {0, -1, 2}), placed("Ghost", "ghost", {0, 0, 4}), block("wall", {0, 0, 7}, {1, 1, 1})});
  const auto first = [&](const SceneFilter& filter) { return labelOf(world.scene().raycast({}, {0, 0, 9}, filter)); };
  EXPECT_EQ(first({.mask = layers::pawn | enemy}), "hero");
  EXPECT_EQ(first({.mask = ~layers::pawn}), "ghost");
  EXPECT_EQ(first({.mask = layers::projectile}), "nothing");
  EXPECT_EQ(first({.ignore = {actor("hero"), actor("ghost")}}), "wall");
}

TEST_F(SceneQuery, SeesEachChangeAtOnce) {
  load({placed("Ghost", "a", {0, 0, 4}), placed("Ghost", "b", {0, 0, 6})});
  run();
  world.edit([&](Context& ctx) {
    EXPECT_EQ(labelOf(ctx.scene().nearest({}, 99)), "a");
    actor("b").teleport({0, 0, 2});
    EXPECT_EQ(labelOf(ctx.scene().nearest({}, 99)), "b");
    actor("b").destroy();
    EXPECT_EQ(labelOf(ctx.scene().nearest({}, 99)), "a");
    ctx.spawn("Ghost", {.name = "c"});
    EXPECT_EQ(labelOf(ctx.scene().nearest({}, 99)), "c");
  });
}

TEST_F(SceneQuery, FindsAVisitorAtItsPresentScaleAlsoAfterARestore) {
  load({placed("Ghost", "ghost", {0, 0, 9})});
  Snapshot small;
  world.snapshot(small);
  const auto gap = [&] { return world.scene().nearest({}, 8).distance; };
  EXPECT_FALSE(world.scene().nearest({}, 8));
  world.edit([&](Context&) { actor("ghost").setScale({1, 10, 1}); });
  EXPECT_FLOAT_EQ(gap(), 4);
  world.restore(small);
  EXPECT_FALSE(world.scene().nearest({}, 8));
}

TEST_F(SceneQuery, FullBufferHoldsTheFirstAndReportsOverflow) {
  load({placed("Ghost", "", {0, 0, 6}), placed("Ghost", "", {0, 0, 4}), placed("Ghost", "", {0, 0, 2})});
  const auto two = world.scene().raycastAll({}, {0, 0, 9}, std::span(hits).first(2));
  EXPECT_THAT(idsOf(two), ElementsAre(ActorId{3}, ActorId{2}));
  EXPECT_TRUE(two.overflowed);
  EXPECT_FALSE(world.scene().raycastAll({}, {0, 0, 9}, std::span(hits).first(3)).overflowed);
  EXPECT_THAT(idsOf(world.scene().overlap(SceneShape::sphere(9), {}, std::span(actors).first(1))),
              ElementsAre(ActorId{1}));
}

TEST_F(SceneQuery, RefusesWhatIsNotFinite) {
  const float infinity = std::numeric_limits<float>::infinity();
  EXPECT_THROW(world.scene().raycast({}, {infinity, 0, 0}), Error);
  EXPECT_THROW(world.scene().overlap(SceneShape::sphere(infinity), {}, actors), Error);
  EXPECT_THROW(world.scene().nearest({}, -1), Error);
  EXPECT_FALSE(world.scene().nearest({}, infinity));
}

TEST_F(SceneQuery, AllocatesNothingAndChangesNoHash) {
  load({flatGround(), placed("Ghost", "ghost"), prop("hill")}, {{terrain("hill", 8, [](int, int) { return 1.0F; })}});
  const std::uint64_t before = world.hashFromScratch();
  const Scene scene = world.scene();
  scene.nearest({}, 0);
  const std::size_t allocations = allocationCount();
  const std::size_t found = scene.sweepAll(SceneShape::box({1, 1, 1}), {0, 9, 0}, {0, -9, 0}, hits).size() +
                            scene.overlap(SceneShape::sphere(5), {}, actors).size() +
                            scene.nearestAll({}, 5, hits).size();
  EXPECT_EQ(allocationCount(), allocations);
  EXPECT_EQ(found, 9);
  EXPECT_EQ(world.hashFromScratch(), before);
}

/// Boxes and balls on a coarse grid, so that many are equally far, which come, go and move between queries.
class Crowd : public SceneQuery {
 public:
  using Ranking = std::vector<std::pair<float, ActorId>>;

  Vec3 gridPoint() {
    const auto coordinate = [&] { return static_cast<float>(rng.integer(-4, 4)); };
    return {coordinate(), coordinate(), coordinate()};
  }

  void stir() {
    world.edit([&](Context& ctx) {
      for (Actor each : ctx.all()) {
        if (rng.integer(0, 40) == 0) each.teleport(gridPoint());
        if (rng.integer(0, 80) == 0) each.destroy();
      }
      for (const char* actorClass : {"Ghost", "BlockingVolume"}) ctx.spawn(actorClass, {.position = gridPoint()});
    });
    if (rng.integer(0, 3) == 0) world.step();
  }

  /// Tries every actor. `measure` gives the distance to a solid, or nothing.
  template <class Measure>
  std::vector<ActorId> bruteForce(Measure measure) const {
    Ranking ranking;
    for (const Actor each : world.all()) {
      const bool isBall = each.actorClass().name() == Name("Ghost");
      const detail::Shape shape =
          isBall ? detail::Shape{.radius = 0.5F} : detail::Shape{detail::ShapeKind::box, {1, 1, 1}};
      if (const std::optional<float> far = measure(detail::Solid{shape, {each.position()}}))
        ranking.emplace_back(*far, each.id());
    }
    std::ranges::sort(ranking);
    std::vector<ActorId> ids;
    for (const auto& [far, id] : ranking) ids.push_back(id);
    return ids;
  }

  static ActorId firstOf(const std::vector<ActorId>& ids) { return ids.empty() ? ActorId{} : ids[0]; }

  Rng rng{7};
};

TEST_F(Crowd, QueriesAgreeWithTryingEveryActorTiesIncluded) {
  const Scene scene = world.scene();
  for (int round = 0; round < 600; ++round) {
    stir();
    const Vec3 from = gridPoint() * 2;
    const Vec3 to = gridPoint();
    const float size = 0.5F * static_cast<float>(round % 3);
    const SceneShape shape = SceneShape::capsule(size, size);
    const detail::Solid own{{detail::ShapeKind::capsule, {}, size, size}, {from}};

    const auto met = bruteForce([&](const detail::Solid& solid) {
      const auto meeting = cast(own, to - from, solid, detail::Inside::meets);
      return meeting ? std::optional(meeting->fraction * distance(from, to)) : std::nullopt;
    });
    ASSERT_EQ(idsOf(scene.sweepAll(shape, from, to, hits)), met);
    ASSERT_EQ(scene.sweep(shape, from, to).actor.id(), firstOf(met));

    const auto close = bruteForce([&](const detail::Solid& solid) {
      const auto gap = gapTo(from, solid, 4);
      return gap ? std::optional(gap->distance) : std::nullopt;
    });
    ASSERT_EQ(idsOf(scene.nearestAll(from, 4, hits)), close);
    ASSERT_EQ(scene.nearest(from, 4).actor.id(), firstOf(close));

    const auto within = bruteForce(
        [&](const detail::Solid& solid) { return overlap(own, solid) ? std::optional(0.0F) : std::nullopt; });
    ASSERT_EQ(idsOf(scene.overlap(shape, from, actors)), within);
  }
}

// The tests of overlaps share no code with casts.
TEST(Cast, EndsWhereTheShapesBeginToOverlap) {
  Rng rng(3);
  const auto vector = [&](float low, float high) {
    return Vec3{rng.uniform(low, high), rng.uniform(low, high), rng.uniform(low, high)};
  };
  const auto solid = [&](Vec3 position) {
    const Vec3 size = vector(0.05F, 2);
    const std::array<detail::Shape, 3> shapes{
        {{detail::ShapeKind::box, size}, {.radius = size.x}, {detail::ShapeKind::capsule, {}, size.x, size.y}}};
    const Vec3 axis = vector(-1, 1);
    const float degrees = 15 * static_cast<float>(std::max(rng.integer(-12, 12), 0));
    return detail::Solid{shapes[rng.integer(0, 2)], {position, Quat::fromAxisAngle(axis, degrees)}};
  };
  for (int round = 0; round < 5000; ++round) {
    const detail::Solid mover = solid(normalized(vector(-1, 1)) * 9);
    const detail::Solid obstacle = solid({});
    const Vec3 move = (vector(-3, 3) - mover.pose.position) * 2;
    const auto overlapsAt = [&](float fraction, Vec3 nudge) {
      return overlap(mover.shape, {mover.pose.position + move * fraction + nudge, mover.pose.rotation}, obstacle.shape,
                     obstacle.pose);
    };
    if (const auto meeting = cast(mover, move, obstacle, detail::Inside::meets)) {
      ASSERT_TRUE(overlapsAt(meeting->fraction, meeting->normal * -1e-4F)) << round;
      ASSERT_FALSE(overlapsAt(meeting->fraction, meeting->normal * 1e-4F)) << round;
    } else {
      for (int i = 0; i <= 50; ++i) ASSERT_FALSE(overlapsAt(static_cast<float>(i) / 50, {})) << round;
    }
  }
}

}  // namespace
}  // namespace troupe::test
