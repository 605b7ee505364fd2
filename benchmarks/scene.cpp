#include "scene.hpp"

#include <fstream>
#include <map>

#include "bomb.gen.hpp"
#include "bouncer.gen.hpp"
#include "buoy.gen.hpp"
#include "counter.gen.hpp"
#include "drifter.gen.hpp"
#include "faller.gen.hpp"
#include "healer.gen.hpp"
#include "ordered_bomb.gen.hpp"
#include "ordered_bouncer.gen.hpp"
#include "ordered_buoy.gen.hpp"
#include "ordered_counter.gen.hpp"
#include "ordered_drifter.gen.hpp"
#include "ordered_faller.gen.hpp"
#include "ordered_healer.gen.hpp"
#include "ordered_springer.gen.hpp"
#include "springer.gen.hpp"

namespace bench {
namespace {

/// Those with `tickLocal` and then those with `tick`, each in the order of Kind.
template <class... Classes>
struct ClassList {
  static troupe::LevelActor place(std::size_t index, const Seed& seed) {
    return std::array{&placeAs<Classes>...}[index](seed);
  }

  static troupe::Actor spawn(std::size_t index, troupe::Context& ctx, const Seed& seed) {
    return std::array{&spawnAs<Classes>...}[index](ctx, seed);
  }

  static Outcome outcomeOf(const troupe::Actor& actor) {
    Outcome outcome{actor.position(), actor.velocity()};
    (readFields(actor.as<Classes>(), outcome), ...);
    return outcome;
  }

  template <class C>
  static troupe::LevelActor placeAs(const Seed& seed) {
    troupe::LevelActor actor{
        .actorClass = std::string(C::classInfo().name().text()), .position = seed.position, .velocity = seed.velocity};
    if constexpr (requires { &C::period; }) actor.props["period"] = seed.period;
    if constexpr (requires { &C::stiffness; }) actor.props["stiffness"] = seed.stiffness;
    if constexpr (requires { &C::rate; }) actor.props["rate"] = seed.rate;
    return actor;
  }

  template <class C>
  static troupe::Actor spawnAs(troupe::Context& ctx, const Seed& seed) {
    typename C::Props props;
    if constexpr (requires { &C::period; }) props.period = seed.period;
    if constexpr (requires { &C::stiffness; }) props.stiffness = seed.stiffness;
    if constexpr (requires { &C::rate; }) props.rate = seed.rate;
    return ctx.spawn<C>({.position = seed.position, .velocity = seed.velocity, .props = props});
  }

  template <class C>
  static void readFields(const C& actor, Outcome& outcome) {
    if (!actor) return;
    if constexpr (requires { &C::left; }) outcome.left = actor.left();
    if constexpr (requires { &C::rings; }) outcome.rings = actor.rings();
    if constexpr (requires { &C::energy; }) outcome.energy = actor.energy();
  }
};

using Classes =
    ClassList<Drifter, Faller, Counter, Bouncer, Springer, Healer, Bomb, Buoy, OrderedDrifter, OrderedFaller,
              OrderedCounter, OrderedBouncer, OrderedSpringer, OrderedHealer, OrderedBomb, OrderedBuoy>;

std::size_t classOf(const Seed& seed, Hook hook) {
  return static_cast<std::size_t>(seed.kind) + (hook == Hook::tick ? kindCount : 0);
}

}  // namespace

Scene standardScene(std::size_t actors) {
  troupe::Rng rng(1);
  Scene scene;
  while (scene.size() < actors) {
    scene.push_back({static_cast<Kind>(rng.integer(0, kindCount - 1)), rng.inBox({-100, 0, -100}, {100, 20, 100}),
                     rng.inBox({-5, -5, -5}, {5, 5, 5}), rng.uniform(0.5F, 3), rng.uniform(1, 9), rng.uniform(1, 50)});
  }
  return scene;
}

troupe::Level levelOf(const Scene& scene, Hook hook) {
  troupe::Level level;
  for (const Seed& seed : scene) level.actors.push_back(Classes::place(classOf(seed, hook), seed));
  return level;
}

void writeLevel(const troupe::Level& level, const std::filesystem::path& path) {
  std::ofstream file(path);
  file << R"({"format": 1, "actors": [)";
  for (const troupe::LevelActor& actor : level.actors) {
    auto entry = troupe::Value::map(
        {{"class", actor.actorClass.text}, {"position", actor.position}, {"velocity", actor.velocity}});
    if (!actor.name.text.empty()) entry["name"] = actor.name.text;
    if (actor.scale != Vec3{1, 1, 1}) entry["scale"] = actor.scale;
    if (!actor.props.isNull()) entry["props"] = actor.props;
    if (!actor.tags.empty()) entry["tags"] = troupe::Value::List(actor.tags.begin(), actor.tags.end());
    if (actor.lifeSpan) entry["lifeSpan"] = *actor.lifeSpan;
    if (!actor.attach.text.empty()) entry["attach"] = actor.attach.text;
    file << (&actor == level.actors.data() ? "\n" : ",\n") << toJson(entry);
  }
  troupe::Value::List connections;
  for (const auto& [from, event, to, signal] : level.connections)
    connections.push_back(
        troupe::Value::map({{"from", from.text}, {"event", event.text}, {"to", to.text}, {"signal", signal.text}}));
  file << "\n], \"connections\": " << toJson(connections) << "}\n";
}

TroupeRunner::TroupeRunner(const Scene& scene, Hook hook) : world(troupe::makeGame()), scene_(scene), hook_(hook) {
  troupe::Level level = levelOf(scene, hook);
  // Any of them may be replaced by one that is spawned.
  std::map<std::string, std::uint32_t> counts;
  for (const troupe::LevelActor& actor : level.actors) ++counts[actor.actorClass.text];
  for (const auto& [actorClass, count] : counts) level.capacities.push_back({{actorClass}, count});
  world.load(level);
  for (const troupe::Actor actor : world.all()) actors_.push_back(actor);
}

std::vector<Outcome> TroupeRunner::outcomes() const {
  std::vector<Outcome> all(actors_.size());
  std::ranges::transform(actors_, all.begin(), Classes::outcomeOf);
  return all;
}

void TroupeRunner::replace(std::span<const std::size_t> places) {
  world.edit([&](troupe::Context& ctx) {
    for (const std::size_t place : places) {
      actors_[place].destroy();
      actors_[place] = Classes::spawn(classOf(scene_[place], hook_), ctx, scene_[place]);
    }
  });
}

}  // namespace bench
