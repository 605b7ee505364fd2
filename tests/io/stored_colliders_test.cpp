#include <unistd.h>

#include <set>
#include <troupe/io/json.hpp>

#include "games/yard/yard.hpp"
#include "io/replay/replay_blocks.hpp"

namespace troupe::test {
namespace {

using detail::BlockKind;

Asset slope(const char* id, float rise) {
  return terrain(id, 4, [=](int x, int) { return rise * static_cast<float>(x); });
}

std::shared_ptr<const Level> levelWith(std::vector<Asset> assets) {
  return std::make_shared<Level>(Level{.assets = std::move(assets)});
}

class StoredCollider : public Yard {
 public:
  ~StoredCollider() override { std::filesystem::remove(path); }

  std::vector<detail::BlockReader::Block> blocks() const {
    std::vector<detail::BlockReader::Block> all;
    detail::BlockReader reader(path, false);
    while (auto block = reader.next()) all.push_back(std::move(*block));
    return all;
  }

  /// With checksums that match.
  void rewrite(const std::vector<detail::BlockReader::Block>& all) const {
    detail::BlockWriter writer(path);
    for (const auto& [kind, content] : all) writer.write(kind, content);
    writer.finish();
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("troupe-yard-" + std::to_string(getpid()) + ".replay");
};

TEST_F(StoredCollider, SaveHoldsEachOnceWithTheAssetsThatHaveIt) {
  load({}, {{slope("a", 1), slope("b", 2), slope("c", 1), {.id = "d"}}});
  Save save = saveOf(world);
  std::set<std::set<std::string>> groups;
  for (Value& entry : *save.content["colliders"].asList()) {
    std::set<std::string> group;
    for (const Value& asset : *entry["assets"].asList()) group.insert(*asset.asText());
    groups.insert(group);
  }
  EXPECT_EQ(groups, (std::set<std::set<std::string>>{{"a", "c"}, {"b"}}));
}

TEST_F(StoredCollider, WhateverAWorldTakesComesBackFromASaveAndAReplay) {
  using enum Collider::Kind;
  const std::vector<Vec3> awkward{{-0.0F, 1e-40F, 0.1F}, {1e6F, 0, 0}, {0, 0, 1}};
  const auto level = levelWith({{.id = "box", .collider = {{.kind = box, .halfExtents = {3e6F, 1e-40F, 1}}}},
                                {.id = "sphere", .collider = {{.kind = sphere, .offset = awkward[0], .radius = 1}}},
                                {.id = "capsule", .collider = {{.kind = capsule, .radius = 1}}},
                                {.id = "hull", .collider = {{.kind = convexHull, .vertices = awkward}}},
                                {.id = "mesh", .collider = {{mesh, {}, {}, 0, 0, awkward, {{0, 2, 1}}}}}});
  Recorder(world, {.level = level}, path).finish();
  EXPECT_TRUE(Replay(path).verify(world.game()).matches);
  const std::uint64_t hash = world.hash();
  const std::string text = toJson(saveOf(world).content);
  world.reset();
  restore(world, {fromJson(text)});
  EXPECT_EQ(world.hash(), hash);
}

TEST_F(StoredCollider, SaveWithAFaultyOneIsRefusedAndChangesNothing) {
  load({}, {{slope("a", 1)}});
  const std::uint64_t before = world.hash();
  const auto refusalWith = [&](const char* key, const Value& value) {
    Save save = saveOf(world);
    Value& entry = save.content["colliders"].asList()->front();
    (entry.find(key) != nullptr ? entry : entry["collider"])[key] = value;
    try {
      restore(world, save, {.dropUnknown = true});
    } catch (const InputError& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  EXPECT_THAT(refusalWith("type", "cone"), HasSubstr("convexHull"));
  EXPECT_THAT(refusalWith("type", "sphere"), HasSubstr("needs a radius"));
  EXPECT_THAT(refusalWith("vertices", "AAAA"), HasSubstr("vertices must be base64"));
  EXPECT_THAT(refusalWith("vertices", "AAAAAAAAAAAAAAAA"), HasSubstr("a corner that is no vertex"));
  EXPECT_THAT(refusalWith("vertices", "////////////////"), HasSubstr("has a vertex that is not within"));
  EXPECT_THAT(refusalWith("triangles", 7), HasSubstr("triangles must be base64"));
  EXPECT_THAT(refusalWith("collider", 0), HasSubstr("must be a mapping"));
  EXPECT_THAT(refusalWith("assets", Value::list({"a", "a"})), HasSubstr(R"("a" has two colliders)"));
  EXPECT_THAT(refusalWith("assets", Value::list({""})), HasSubstr("must be a name"));
  EXPECT_EQ(world.hash(), before);
}

TEST_F(StoredCollider, ReplayFromASaveHoldsEachOnceHoweverOftenLevelsBringIt) {
  load({prop("a"), placed("Ball", "ball", {0, 1, 0})}, {{slope("a", 0.1F)}});
  Recorder recorder(world, {.save = std::make_shared<Save>(saveOf(world))}, path);
  for (int step = 0; step < 200; ++step) {
    world.submit(command::LoadLevel{levelWith({slope("a", step % 2 == 0 ? 0.2F : 0.1F), slope("b", 0.1F)})});
    recorder.step();
  }
  recorder.finish();
  const auto hasVertices = [](const auto& block) { return block.content.find("vertices") != std::string::npos; };
  EXPECT_EQ(std::ranges::count_if(blocks(), hasVertices), 2);

  const Replay replay(path);
  EXPECT_TRUE(replay.verify(world.game()).matches);
  std::set<const Level*> levels;
  for (const TimedCommand& timed : replay.script().commands())
    levels.insert(std::get<command::LoadLevel>(timed.command).level.get());
  EXPECT_EQ(levels.size(), 2);
}

TEST_F(StoredCollider, OneThatCameInAStepThatWasTakenBackCanComeAgain) {
  Recorder recorder(world, {}, path);
  Snapshot start;
  world.snapshot(start);
  for (const int steps : {1, 100, 1}) {
    world.restore(start);
    world.submit(command::LoadLevel{levelWith({slope("a", static_cast<float>(steps))})});
    for (int step = 0; step < steps; ++step) recorder.step();
  }
  recorder.finish();
  EXPECT_TRUE(Replay(path).verify(world.game()).matches);
}

TEST_F(StoredCollider, LevelThatWasRefusedLeavesAReplayThatPlays) {
  Recorder recorder(world, {}, path);
  for (const Collider& faulty : {Collider{.kind = Collider::Kind::mesh}, Collider{.kind = Collider::Kind{9}}})
    world.submit(command::LoadLevel{levelWith({{.id = "a", .collider = faulty}})});
  world.submit(command::LoadLevel{std::make_shared<Level>(Level{.actors = {prop("b")}, .assets = {{slope("a", 1)}}})});
  recorder.step();
  EXPECT_EQ(world.warnings().size(), 3);
  recorder.finish();
  EXPECT_TRUE(Replay(path).verify(world.game()).matches);
}

TEST_F(StoredCollider, ReplayThatLacksOneOrHasAFaultyOneIsRefused) {
  const auto level = levelWith({slope("a", 1)});
  world.load(*level);
  for (const RunStart& start : {RunStart{.level = level}, RunStart{.save = std::make_shared<Save>(saveOf(world))}}) {
    Recorder(world, start, path).finish();
    auto all = blocks();
    const auto isRefused = [&](const char* words) {
      return ThrowsMessage<InputError>(testing::AllOf(HasSubstr(path.string() + ":1:"), HasSubstr(words)));
    };
    std::ranges::find(all, BlockKind::collider, &detail::BlockReader::Block::kind)->content = R"({"type": "mesh"})";
    rewrite(all);
    EXPECT_THAT([&] { return Replay(path); }, isRefused("the collider has no vertices"));
    std::erase_if(all, [](const auto& block) { return block.kind == BlockKind::collider; });
    rewrite(all);
    EXPECT_THAT([&] { return Replay(path); }, isRefused("collider must be the number of"));
  }
}

}  // namespace
}  // namespace troupe::test
