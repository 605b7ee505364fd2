// Steps of the standard scene: plain, with churn, with rollbacks, and on two threads.
#include <cstring>
#include <map>
#include <thread>

#include "parts.hpp"
#include "suites.hpp"
#include "timing.hpp"

namespace bench {
namespace {

constexpr int checkedSteps = 200;

/// Runs each one for a while, which also warms it up, and throws unless they all end alike to the bit.
template <class Contestant, class Round>
void requireSameWork(const std::map<std::string, std::shared_ptr<Contestant>>& runners, int rounds,
                     const Round& round) {
  std::vector<Outcome> expected;
  for (const auto& [name, runner] : runners) {
    for (int index = 0; index < rounds; ++index) round(*runner, index);
    if (expected.empty()) expected = runner->outcomes();
    if (runner->outcomes() != expected) throw troupe::Error(name + " does other work than the rest");
  }
}

/// Checks them, and times the same rounds.
template <class Round>
void registerContest(const std::map<std::string, std::shared_ptr<FullRunner>>& runners, Round round) {
  constexpr int checkedRounds = 20;
  requireSameWork(runners, checkedRounds, round);
  for (const auto& [name, each] : runners) {
    const auto index = std::make_shared<int>(checkedRounds);
    registerRounds(name.c_str(),
                   [runner = each, round, index] { return secondsOf([&] { round(*runner, (*index)++); }); });
  }
}

/// What the peers keep of each actor, and its id. Troupe's rows are about twice as wide.
std::size_t liveBytesOf(const Scene& scene) {
  std::size_t bytes = 0;
  for (const Seed& seed : scene) {
    bytes += sizeof(troupe::ActorId) + sizeof(Position) + sizeof(Velocity) + sizeof(Posture);
    withPartsOf(seed.kind, [&]<Kind K, class... Parts> {
      bytes += ((std::is_same_v<Parts, Position> || std::is_same_v<Parts, Velocity> ? 0 : sizeof(Parts)) + ...);
    });
  }
  return bytes;
}

}  // namespace

void registerTickBenchmarks(const Scene& scene) {
  const auto local = std::make_shared<TroupeRunner>(scene, Hook::tickLocal);
  const auto ordered = std::make_shared<TroupeRunner>(scene, Hook::tick);
  std::map<std::string, std::shared_ptr<Runner>> runners{{"troupe_step", local}, {"troupe_tick", ordered}};
  runners["arrays"] = plainArrays(scene);
  runners["entt_groups"] = enttGroups(scene, false);
  runners["entt_groups_hashed"] = enttGroups(scene, true);
  runners["entt_sorted"] = enttSorted(scene);
  runners["virtual_objects"] = virtualObjects(scene);
  requireSameWork(runners, checkedSteps, [](Runner& runner, int /*index*/) { runner.step(); });

  runners.erase("troupe_tick");
  registerRounds("troupe_tick_local", [local] { return secondsOfPhase(local->world, troupe::Phase::tickLocal); });
  registerRounds("troupe_tick", [ordered] { return secondsOfPhase(ordered->world, troupe::Phase::tick); });
  for (const auto& [name, each] : runners) {
    registerRounds(name.c_str(), [runner = each] { return secondsOf([&] { runner->step(); }); });
  }
}

void registerSizeBenchmarks(const Scene& scene) {
  using Runners = std::map<std::string, std::shared_ptr<Runner>>;
  const auto checked = [](std::size_t size, int steps) {
    const Scene sized = standardScene(size);
    Runners runners{{"troupe", std::make_shared<TroupeRunner>(sized, Hook::tickLocal)}, {"arrays", plainArrays(sized)}};
    requireSameWork(runners, steps, [](Runner& runner, int /*index*/) { runner.step(); });
    return runners;
  };
  // As many ticks as one step of the whole scene has.
  registerRounds("troupe_100_small_steps", [small = checked(scene.size() / 100, checkedSteps).at("troupe")] {
    return secondsOf([&] {
      for (int step = 0; step < 100; ++step) small->step();
    });
  });
  const Runners large = checked(scene.size() * 10, checkedSteps / 10);
  registerRounds("troupe_large_step", [runner = large.at("troupe")] { return secondsOf([&] { runner->step(); }); });
  registerRounds("large_arrays", [runner = large.at("arrays")] { return secondsOf([&] { runner->step(); }); });
}

void registerChurnBenchmarks(const Scene& scene) {
  const auto round = [size = scene.size(), victims = std::make_shared<std::vector<std::size_t>>()](FullRunner& runner,
                                                                                                   int index) {
    // One of each hundred neighbours, so that none is drawn twice.
    troupe::Rng rng(static_cast<std::uint64_t>(index));
    victims->clear();
    for (std::size_t first = 0; first < size; first += 100) victims->push_back(first + rng.next() % 100);
    runner.replace(*victims);
    runner.step();
  };
  registerContest({{"troupe_churn", std::make_shared<TroupeRunner>(scene, Hook::tickLocal)},
                   {"entt_churn", enttGroups(scene, true)}},
                  round);
}

void registerSnapshotBenchmarks(const Scene& scene) {
  // With a step before each, since copying skips what has not changed.
  const auto runner = std::make_shared<TroupeRunner>(scene, Hook::tickLocal);
  registerRounds("troupe_snapshot", [runner] {
    runner->step();
    const std::uint64_t hash = runner->world.hash();
    const double saving = secondsOf([&] { runner->keep(0); });
    runner->step();
    const double restoring = secondsOf([&] { runner->goBackTo(0); });
    require(runner->world.hash() == hash, "a restore did not bring the hash back");
    return saving + restoring;
  });
  const std::size_t size = liveBytesOf(scene);
  registerRounds("memcpy_twice", [size, bytes = std::make_shared<std::vector<std::byte>>(2 * size)] {
    return secondsOf([&] {
      benchmark::DoNotOptimize(std::memcpy(bytes->data() + size, bytes->data(), size));
      benchmark::ClobberMemory();
      benchmark::DoNotOptimize(std::memcpy(bytes->data(), bytes->data() + size, size));
    });
  });

  const Scene small(scene.begin(), scene.begin() + 10'000);
  const auto rollBack = [](FullRunner& each, int index) {
    // From the first of the last round's steps, as when one more input has come in.
    const auto slot = [&](int step) { return static_cast<std::size_t>(index + step) % FullRunner::snapshots; };
    index == 0 ? each.keep(0) : each.goBackTo(slot(0));
    for (int step = 1; step <= 8; ++step) {
      each.step();
      each.keep(slot(step));
    }
  };
  registerContest({{"troupe_rollback", std::make_shared<TroupeRunner>(small, Hook::tickLocal)},
                   {"entt_rollback", enttGroups(small, true)}},
                  rollBack);
}

void registerThreadBenchmarks(const Scene& scene) {
  const std::array runners{std::make_shared<TroupeRunner>(scene, Hook::tickLocal),
                           std::make_shared<TroupeRunner>(scene, Hook::tickLocal)};
  const auto onThreads = [runners](std::size_t count) {
    return secondsOf([&] {
      std::vector<std::jthread> threads;
      for (const auto& runner : std::span(runners).first(count)) {
        threads.emplace_back([&runner] {
          for (int step = 0; step < checkedSteps; ++step) runner->step();
        });
      }
    });
  };
  onThreads(2);
  require(runners[0]->world.hash() == runners[1]->world.hash(), "two threads gave two hashes");
  registerRounds("one_thread", [onThreads] { return onThreads(1); });
  registerRounds("two_threads", [onThreads] { return onThreads(2); });
}

}  // namespace bench
