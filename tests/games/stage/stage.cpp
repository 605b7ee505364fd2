#include "games/stage/stage.hpp"

#include <unistd.h>

#include "support/direct_changes.hpp"

namespace troupe {

void PrintTo(Vec3 v, std::ostream* out) { *out << toJson(v); }
void PrintTo(Name name, std::ostream* out) { *out << name.text(); }

namespace test {

testing::Matcher<Vec3> isNear(Vec3 expected, float tolerance) {
  return testing::ResultOf([=](Vec3 found) { return distance(found, expected); }, testing::Le(tolerance));
}

LevelActor puppet(const char* name, Vec3 position, Value props) {
  return {.actorClass = "Puppet", .name = name, .position = position, .props = std::move(props)};
}

LevelActor volume(const char* name, Vec3 position) {
  return puppet(name, position, Value::map({{"collision", "overlap"}}));
}

LevelActor brick(const char* name, Vec3 position) {
  return {.actorClass = "Brick", .name = name, .position = position};
}

LevelActor ground() {
  return {.actorClass = "BlockingVolume",
          .name = "ground",
          .position = {0, -1, 0},
          .props = Value::map({{"halfExtents", Vec3{100, 1, 100}}})};
}

Stage::Stage() : folder(std::filesystem::temp_directory_path() / ("troupe-stage-" + std::to_string(getpid()))) {
  std::filesystem::create_directories(folder);
  allowDirectChanges(world);
}

Stage::~Stage() {
  cues = {};
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
}

void Stage::load(std::vector<LevelActor> actors, std::vector<Connection> connections) {
  world.load({std::move(actors), std::move(connections)});
}

void Stage::run(int count) {
  for (int i = 0; i < count; ++i) world.step();
}

void Stage::run(Command command) {
  world.submit(std::move(command));
  world.step();
}

void Stage::listenTo(std::set<std::string_view> hooks) { cues.listenedTo = std::move(hooks); }

Lines Stage::heard() { return std::exchange(cues.calls, {}); }

Lines Stage::warnings() const {
  Lines lines;
  for (const Event& event : world.warnings()) {
    lines.push_back(std::string(event.kind.text()) + ": " + std::string(event.reason.text()));
  }
  return lines;
}

std::string Stage::failureOfStep() {
  return thrownBy<StepError>([&] { world.step(); });
}

Save Stage::savedThroughFile() const {
  writeSave(saveOf(world), folder / "save.json");
  return readSave(folder / "save.json");
}

}  // namespace test
}  // namespace troupe
