// From a level's file to a world at step 0, against parsing that file and no more.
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

}  // namespace bench
