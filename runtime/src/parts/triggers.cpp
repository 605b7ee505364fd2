#include <troupe/parts/triggers.hpp>

#include "core/geometry.hpp"
#include "parts/declarations.hpp"

namespace troupe {
namespace {

using namespace detail;

struct TriggerVolume {
  std::int32_t index = 0;
  std::uint8_t kind = 0;
  Vec3 centre;
  Quat rotation;
  Vec3 halfExtents;
  float radius = 0;
  float halfHeight = 0;

  bool holds(Vec3 point) const {
    return overlap({ShapeKind{kind}, halfExtents, radius, halfHeight}, {centre, rotation}, Shape{}, {point});
  }
  bool hasSize() const { return std::min({halfExtents.x, halfExtents.y, halfExtents.z, radius, halfHeight}) >= 0; }
};

constexpr auto membersOf(const TriggerVolume* /*type*/) {
  using V = TriggerVolume;
  return std::tuple{&V::index, &V::kind, &V::centre, &V::rotation, &V::halfExtents, &V::radius, &V::halfHeight};
}

/// An actor in a volume. What is yet to be reported is marked here, where a callback's changes can cancel it.
struct Visit {
  enum class Stage : std::uint8_t { inside, entering, leaving };
  std::int32_t volume = 0;
  ActorId actor;
  Stage stage = Stage::inside;
};

constexpr auto membersOf(const Visit* /*type*/) { return std::tuple{&Visit::volume, &Visit::actor, &Visit::stage}; }

/// The state of a Triggers part.
struct TriggerState {
  explicit TriggerState(const PartSite& at)
      : site(&at), volumes(Slice(at)[0]), watched(Slice(at)[1]), visits(Slice(at)[2]) {}

  int add(ShapeKind kind, TriggerVolume volume) const {
    if (faultsIn(volume) != 0 || !volume.hasSize())
      misuse(*site, "a volume needs finite numbers, and no negative size");
    volumes.requireRoom("volumes");
    const std::size_t gap = volumes.firstGap(&TriggerVolume::index);
    volume.index = static_cast<std::int32_t>(gap);
    volume.kind = static_cast<std::uint8_t>(kind);
    volume.rotation = normalized(volume.rotation);
    volumes.insert(gap, volume);
    return volume.index;
  }

  std::size_t rankOf(ActorId actor) const {
    return watched.find([&](ActorId other) { return other == actor; });
  }

  /// Ends the visits that match, and reports those whose beginning was reported, if asked to.
  template <class Matches>
  void end(Matches matches, Exits exits, const Triggers::Settings& settings) const {
    visits.update([&](Visit& visit) {
      if (!matches(visit)) return true;
      return std::exchange(visit.stage, Visit::Stage::leaving) != Visit::Stage::entering && exits == Exits::reported;
    });
    reportExits(matches, settings);
  }

  template <class Matches>
  void reportExits(Matches matches, const Triggers::Settings& settings) const {
    const auto isDue = [&](const Visit& visit) { return visit.stage == Visit::Stage::leaving && matches(visit); };
    while (const std::optional<Visit> visit = visits.takeFirst(isDue)) {
      if (site->host->actors->alive(visit->actor)) settings.onExit(*site, visit->volume, visit->actor);
    }
  }

  /// Marks who is entering and who is leaving.
  void compare() const {
    std::size_t next = 0;
    for (const TriggerVolume volume : itemsOf(volumes)) {
      for (const ActorId actor : itemsOf(watched)) {
        const bool was = next < visits.size() && visits[next].volume == volume.index && visits[next].actor == actor;
        const bool is = volume.holds(site->host->actors->transform(actor).position);
        if (is && !was) visits.insert(next, {volume.index, actor, Visit::Stage::entering});
        if (was && !is) visits.set(next, {volume.index, actor, Visit::Stage::leaving});
        if (was || is) ++next;
      }
    }
  }

  const PartSite* site;
  PackedList<TriggerVolume> volumes;  ///< By index.
  PackedList<ActorId> watched;        ///< In the order of watching.
  PackedList<Visit> visits;           ///< In the order of those two.
};

}  // namespace

Type Triggers::describe(const Settings& settings) {
  const std::size_t volumes = settingWithin("volumes", settings.volumes, 1, 1000);
  const std::size_t watched = settingWithin("watched", settings.watched, 1, 1000);
  const Type volume = Type::structure({{"index", Type(Kind::int32)},
                                       {"kind", Type::enumeration({{"box"}, {"sphere"}, {"capsule"}})},
                                       {"centre", Type(Kind::vec3)},
                                       {"rotation", Type(Kind::quat), Quat{}},
                                       {"halfExtents", Type(Kind::vec3)},
                                       {"radius", Type(Kind::float32)},
                                       {"halfHeight", Type(Kind::float32)}});
  const Type stage = Type::enumeration({{"inside"}, {"entering"}, {"leaving"}});
  const Type visit = Type::structure({{"volume", Type(Kind::int32)}, {"actor", Type::actor()}, {"stage", stage}});
  return Type::structure({{"volumes", Type::list(volume, volumes)},
                          {"watched", Type::list(Type::actor(), watched)},
                          {"visits", Type::list(visit, volumes * watched)}});
}

std::string Triggers::accept() const {
  const TriggerState state(site());
  if (!state.volumes.sortBy(&TriggerVolume::index)) return "two volumes have one index";
  for (const TriggerVolume volume : itemsOf(state.volumes)) {
    if (volume.index < 0 || !volume.hasSize())
      return fmt::format("volume {} has a negative index or size", volume.index);
  }
  state.volumes.update([](TriggerVolume& volume) {
    volume.rotation = normalized(volume.rotation);
    return true;
  });
  for (std::size_t rank = 0; rank < state.watched.size(); ++rank) {
    if (!state.watched[rank] || state.rankOf(state.watched[rank]) != rank) return "watched has null, or an actor twice";
  }
  for (const Visit visit : itemsOf(state.visits)) {
    const bool known = std::ranges::count(itemsOf(state.volumes), visit.volume, &TriggerVolume::index) > 0;
    if (!known || state.rankOf(visit.actor) == state.watched.size())
      return "visits has a volume that is not there, or an actor that is not watched";
  }
  const auto order = [&](const Visit& visit) { return std::pair(visit.volume, state.rankOf(visit.actor)); };
  return state.visits.sortBy(order) ? "" : "visits has one twice";
}

int Triggers::addBox(Vec3 centre, Vec3 halfExtents, Quat rotation) {
  return TriggerState(site()).add(ShapeKind::box, {.centre = centre, .rotation = rotation, .halfExtents = halfExtents});
}

int Triggers::addSphere(Vec3 centre, float radius) {
  return TriggerState(site()).add(ShapeKind::sphere, {.centre = centre, .radius = radius});
}

int Triggers::addCapsule(Vec3 centre, float radius, float halfHeight, Quat rotation) {
  const TriggerVolume capsule{.centre = centre, .rotation = rotation, .radius = radius, .halfHeight = halfHeight};
  return TriggerState(site()).add(ShapeKind::capsule, capsule);
}

void Triggers::remove(int volume, Exits exits) {
  const TriggerState state(site());
  state.volumes.takeFirst([&](const TriggerVolume& other) { return other.index == volume; });
  state.end([&](const Visit& visit) { return visit.volume == volume; }, exits, settings());
}

void Triggers::watch(ActorId actor) {
  const TriggerState state(site());
  if (!actor) misuse(site(), "watch needs an actor");
  if (state.rankOf(actor) < state.watched.size()) return;
  state.watched.requireRoom("watched");
  state.watched.add(actor);
}

void Triggers::unwatch(ActorId actor, Exits exits) {
  const TriggerState state(site());
  state.watched.takeFirst([&](ActorId other) { return other == actor; });
  state.end([&](const Visit& visit) { return visit.actor == actor; }, exits, settings());
}

bool Triggers::inside(int volume, ActorId actor) const {
  return std::ranges::any_of(itemsOf(TriggerState(site()).visits), [&](const Visit& visit) {
    return visit.volume == volume && visit.actor == actor && visit.stage != Visit::Stage::leaving;
  });
}

int Triggers::count(int volume) const {
  const auto isIn = [&](const Visit& visit) { return visit.volume == volume && visit.stage != Visit::Stage::leaving; };
  return static_cast<int>(std::ranges::count_if(itemsOf(TriggerState(site()).visits), isIn));
}

void Triggers::reset() { resetPart(site()); }

void Triggers::step() {
  const TriggerState state(site());
  const auto isAlive = [&](ActorId actor) { return site().host->actors->alive(actor); };
  state.watched.update(isAlive);
  // A visit is still marked as leaving only if a callback threw.
  state.visits.update([&](const Visit& visit) { return isAlive(visit.actor) && visit.stage != Visit::Stage::leaving; });
  state.compare();

  state.reportExits([](const Visit& /*visit*/) { return true; }, settings());
  const auto nextEnter = [&] { return state.visits.find([](Visit v) { return v.stage == Visit::Stage::entering; }); };
  for (std::size_t index = nextEnter(); index < state.visits.size(); index = nextEnter()) {
    const Visit visit = state.visits[index];
    state.visits.set(index, {visit.volume, visit.actor});
    isAlive(visit.actor) ? settings().onEnter(site(), visit.volume, visit.actor) : unwatch(visit.actor);
  }
}

}  // namespace troupe
