// From a level's file to a world at step 0, against parsing that file and no more; and a save, both ways.
#include <fstream>
#include <nlohmann/json.hpp>

#include "suites.hpp"
#include "timing.hpp"

namespace bench {

void registerLoadBenchmarks(const Scene& scene) {
  const auto path = std::filesystem::temp_directory_path() / "troupe_bench_level.json";
  writeLevel(levelOf(scene, Hook::tickLocal), path);
  const auto rules = std::make_shared<troupe::Game>(troupe::makeGame());
  const std::uint64_t hash = TroupeRunner(scene, Hook::tickLocal).world.hash();

  registerRounds("troupe_load", [path, rules, hash] {
    troupe::World world(*rules);
    const double seconds = secondsOf([&] { world.load(troupe::readLevel(path, *rules)); });
    require(world.hash() == hash, "the level from the file is another than the one in memory");
    return seconds;
  });
  registerRounds("json_parse", [path, size = scene.size()] {
    return secondsOf([&] {
      // From memory, which is quicker than from a stream.
      std::string text(std::filesystem::file_size(path), '\0');
      std::ifstream(path).read(text.data(), std::ssize(text));
      require(nlohmann::json::parse(text)["actors"].size() == size, "the file has another number of actors");
    });
  });
}

void registerSaveBenchmarks(const Scene& scene) {
  const auto path = std::filesystem::temp_directory_path() / "troupe_bench_save.json";
  const auto saved = std::make_shared<TroupeRunner>(scene, Hook::tickLocal);
  saved->step();
  troupe::writeSave(saved->world, path);
  registerRounds("troupe_write_save",
                 [saved, path] { return secondsOf([&] { troupe::writeSave(saved->world, path); }); });
  registerRounds("troupe_load_save", [saved, path] {
    troupe::World world(saved->world.game());
    const double seconds = secondsOf([&] { troupe::loadSave(world, path); });
    require(world.hash() == saved->world.hash(), "the save gave another world than was saved");
    return seconds;
  });
}

}  // namespace bench
