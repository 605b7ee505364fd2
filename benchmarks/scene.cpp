#include "scene.hpp"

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

TroupeRunner::TroupeRunner(const Scene& scene, Hook hook) : world(troupe::makeGame()) {
  troupe::Level level;
  for (const Seed& seed : scene) {
    level.actors.push_back(
        Classes::place(static_cast<std::size_t>(seed.kind) + (hook == Hook::tick ? kindCount : 0), seed));
  }
  world.load(level);
}

std::vector<Outcome> TroupeRunner::outcomes() const {
  std::vector<Outcome> all;
  for (const troupe::Actor actor : world.all()) all.push_back(Classes::outcomeOf(actor));
  return all;
}

}  // namespace bench
