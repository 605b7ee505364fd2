#include <fstream>
#include <regex>

#include "games/stage/stage.hpp"
#include "io/save/save_format.hpp"

namespace troupe::test {
namespace {

class StreamedSaves : public Stage {
 public:
  /// With references to later actors, records, exact numbers, texts that look like keys, and a name that is taken
  /// again.
  StreamedSaves() {
    const Value props = Value::map({{"target", "last"}, {"big", INT64_MAX}, {"motto", R"(, "position": )"}});
    LevelActor child = puppet("child", {-0.0F, 1, 0});
    child.attach = "last";
    load({{.actorClass = "Bag", .name = "bag", .props = props},
          {.actorClass = "Bag"},
          ground(),
          child,
          brick("", {5, 0.5F, 0}),
          brick("twice", {9, 0.5F, 0}),
          puppet("last", {0, 5, 0})},
         {{"child", "rang", "last", "ping"}});
    run(3);
    world.edit([](Context& ctx) {
      ctx.named("twice").destroy();
      ctx.spawn<Puppet>({.name = "twice"});
    });
    writeSave(world, path);
  }

  static std::string textOf(const std::filesystem::path& file) { return detail::readFile(file, SIZE_MAX / 2); }
  void rewrite(const std::string& text) const { std::ofstream(path, std::ios::binary) << text; }
  bool isStreamed() const { return detail::openSave(path, game, {}).state != nullptr; }

  std::uint64_t hashAfterLoading(const ReadSaveOptions& options = {}) const {
    World later(game);
    loadSave(later, path, options);
    return later.hash();
  }

  std::filesystem::path path = folder / "streamed.json";
};

TEST_F(StreamedSaves, HaveTheSameBytesAsWholeOnesAndGiveTheSameWorld) {
  writeSave(saveOf(world), folder / "whole.json");
  EXPECT_EQ(textOf(path), textOf(folder / "whole.json"));
  EXPECT_TRUE(isStreamed());
  EXPECT_EQ(hashAfterLoading(), world.hash());
}

TEST_F(StreamedSaves, OneOfAnEmptyWorldIsStreamedToo) {
  world.reset();
  writeSave(world, path);
  EXPECT_TRUE(isStreamed());
  EXPECT_EQ(hashAfterLoading(), world.hash());
}

TEST_F(StreamedSaves, AnyLayoutGivesTheSameWorld) {
  const std::string text = textOf(path);
  for (const std::string& other :
       {std::regex_replace(text, std::regex("\n"), "\r\n"), toJson(fromJson(text)), "\uFEFF" + text,
        std::regex_replace(text, std::regex(R"(, "rotation")"), ",\n\"rotation\""),
        std::regex_replace(text, std::regex(R"(\[-0\.0,)"), "[0,")}) {
    ASSERT_NE(other, text);
    rewrite(other);
    EXPECT_EQ(hashAfterLoading(), world.hash());
  }
}

TEST_F(StreamedSaves, AnEditIsRefusedUnlessItIsForced) {
  rewrite(std::regex_replace(textOf(path), std::regex(R"("count": 0)"), R"("count": 7)"));
  const std::uint64_t before = world.hash();
  EXPECT_THAT(thrownBy<InputError>([&] { loadSave(world, path); }), HasSubstr("the checksum does not match"));
  EXPECT_EQ(world.hash(), before);
  loadSave(world, path, {.force = true});
  EXPECT_EQ(actor("last").count(), 7);
}

TEST_F(StreamedSaves, OneThatIsCutShortAnywhereIsRefusedInTheWordsOfAWholeOne) {
  const std::string text = textOf(path);
  for (std::size_t size = 0; size + 2 < text.size(); size += 97) {
    rewrite(text.substr(0, size));
    const std::string refusal = thrownBy<InputError>([&] { hashAfterLoading(); });
    ASSERT_THAT(refusal, HasSubstr("streamed.json"));
    ASSERT_EQ(refusal, thrownBy<InputError>([&] { readSave(path); }));
  }
}

}  // namespace
}  // namespace troupe::test
