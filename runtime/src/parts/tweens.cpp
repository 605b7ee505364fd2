#include <troupe/parts/tweens.hpp>

#include "parts/declarations.hpp"
#include "parts/ease_names.hpp"

namespace troupe {
namespace {

using namespace detail;

/// The first lanes. The custom ones follow.
constexpr std::array<LaneName, 3> actorLanes{Tweens::position, Tweens::rotation, Tweens::scale};
enum : std::uint8_t { positionLane, rotationLane, scaleLane };

/// A number, a vector or a rotation, with zeros after it.
using Numbers = Quat;

struct Tween {
  std::int32_t slot = 0;
  std::uint8_t lane = 0;
  ActorId actor;
  std::int32_t index = 0;
  Numbers from;
  Numbers to;
  Ease ease = Ease::linear;
  Loop loop = Loop::none;
  std::int64_t elapsed = 0;
  std::int64_t steps = 0;

  /// Such a one keeps its slot until it has been reported.
  bool done() const { return elapsed == steps; }
  bool isCustom() const { return lane >= actorLanes.size(); }
  auto target() const { return std::tuple(lane, actor, index); }
};

constexpr auto membersOf(const Tween* /*type*/) {
  return std::tuple{&Tween::slot, &Tween::lane, &Tween::actor, &Tween::index,   &Tween::from,
                    &Tween::to,   &Tween::ease, &Tween::loop,  &Tween::elapsed, &Tween::steps};
}

Numbers numbersOf(Vec3 v) { return {v.x, v.y, v.z, 0}; }

Numbers numbersAt(const Tween& tween) {
  if (tween.done()) return tween.to;
  const float t = ease(tween.ease, static_cast<float>(tween.elapsed) / static_cast<float>(tween.steps));
  const auto [from, to] = std::pair(tween.from, tween.to);
  if (tween.lane == rotationLane) return slerp(from, to, t);
  return numbersOf(lerp(Vec3{from.x, from.y, from.z}, Vec3{to.x, to.y, to.z}, t));
}

/// The state of a Tweens part, with the lanes that it writes to.
class TweenState {
 public:
  TweenState(const PartSite& site, const Tweens::Settings& settings)
      : tweens(Slice(site)[0]), site_(&site), settings_(&settings) {}

  /// A tween of this target, which is checked.
  Tween of(LaneName lane, ActorId actor) const {
    const auto found = std::ranges::find(actorLanes, lane);
    if (found == actorLanes.end()) misuse(*site_, "{} is not a lane of actors", inQuotes(lane.text()));
    return {.lane = static_cast<std::uint8_t>(found - actorLanes.begin()), .actor = actor};
  }
  Tween of(LaneName lane, int index) const {
    const std::size_t custom = indexOfDeclared(*site_, "custom lane", settings_->lanes, lane);
    const Tween tween{.lane = static_cast<std::uint8_t>(actorLanes.size() + custom), .index = index};
    if (!hasTarget(tween)) misuse(*site_, "the lane {} has no index {}; raise its \"size\"", Name(lane), index);
    return tween;
  }

  bool hasTarget(const Tween& tween) const {
    if (!tween.isCustom()) return tween.actor && tween.index == 0;
    return !tween.actor && tween.index >= 0 && tween.index < laneOf(tween).size;
  }

  TweenTarget targetOf(const Tween& tween) const {
    return {tween.isCustom() ? LaneName(laneOf(tween).name.name()) : actorLanes[tween.lane], tween.actor, tween.index};
  }

  /// The index of the running tween with this one's target, or the size.
  std::size_t running(const Tween& like) const {
    return tweens.find([&](const Tween& other) { return other.target() == like.target() && !other.done(); });
  }

  int start(Tween tween, Numbers to, float seconds, TweenStyle style) const {
    if (faultsIn(to) != 0) misuse(*site_, "a tween was given a NaN or an infinity");
    if (style.ease > Ease::bounceInOut || style.loop > Loop::pingPong)
      misuse(*site_, "a tween was given an ease or a loop that does not exist");
    if (!hasTarget(tween) || !isAlive(tween)) misuse(*site_, "a tween was given an actor that is not alive");
    tween.steps = stepsOf(*site_, seconds);
    tween.from = read(tween);
    write(tween, tween.from);  // If the target cannot be written, this is the call to blame.
    tween.to = to;
    tween.ease = style.ease;
    tween.loop = style.loop;

    if (const std::size_t replaced = running(tween); replaced < tweens.size()) {
      tween.slot = tweens[replaced].slot;
      tweens.set(replaced, tween);
    } else {
      tweens.requireRoom("capacity");
      const std::size_t gap = tweens.firstGap(&Tween::slot);
      tween.slot = static_cast<std::int32_t>(gap);
      tweens.insert(gap, tween);
    }
    return tween.slot;
  }

  void stop(const Tween& like) const {
    if (const std::size_t found = running(like); found < tweens.size()) tweens.erase(found);
  }

  bool isAlive(const Tween& tween) const { return tween.isCustom() || site_->host->actors->alive(tween.actor); }

  Numbers read(const Tween& tween) const {
    if (tween.isCustom()) return {valuesOf(tween)[static_cast<std::size_t>(tween.index)], 0, 0, 0};
    const Transform now = site_->host->actors->transform(tween.actor);
    return tween.lane == rotationLane ? now.rotation : numbersOf(tween.lane == positionLane ? now.position : now.scale);
  }

  void write(const Tween& tween, Numbers value) const {
    if (faultsIn(value) != 0) misuse(*site_, "{} would become a NaN or an infinity", Name(targetOf(tween).lane));
    if (tween.isCustom()) return valuesOf(tween).set(static_cast<std::size_t>(tween.index), value.x);
    Transform next = site_->host->actors->transform(tween.actor);
    if (tween.lane == rotationLane) next.rotation = value;
    if (tween.lane != rotationLane)
      (tween.lane == positionLane ? next.position : next.scale) = {value.x, value.y, value.z};
    site_->host->actors->setTransform(tween.actor, next);
  }

  PackedList<float> valuesOf(std::size_t customLane) const { return PackedList<float>(Slice(*site_)[1][customLane]); }

  PackedList<Tween> tweens;  ///< By slot.

 private:
  const Tweens::Lane& laneOf(const Tween& tween) const { return settings_->lanes[tween.lane - actorLanes.size()]; }
  PackedList<float> valuesOf(const Tween& tween) const { return valuesOf(tween.lane - actorLanes.size()); }

  const PartSite* site_;
  const Tweens::Settings* settings_;
};

}  // namespace

Type Tweens::describe(const Settings& settings) {
  std::vector<Named> names;
  names.reserve(actorLanes.size() + settings.lanes.size());
  for (const Name lane : actorLanes) names.push_back({std::string(lane.text())});
  std::vector<Field> lanes;
  for (const Lane& lane : settings.lanes) {
    const std::size_t size = settingWithin("size", lane.size, 1);
    if (faultsIn(lane.initial) != 0) throw Error(fmt::format("\"initial\" must be finite, not {}", lane.initial));
    names.push_back(lane.name.named());
    lanes.push_back(memberNamed(names.back(), Type::list(Type(Kind::float32), size), Value::List(size, lane.initial)));
  }
  requireDistinct("lanes", names);
  const Type tween = Type::structure({{"slot", Type(Kind::int32)},
                                      {"lane", Type::enumeration(std::move(names))},
                                      {"actor", Type::actor()},
                                      {"index", Type(Kind::int32)},
                                      {"from", Type(Kind::quat)},
                                      {"to", Type(Kind::quat)},
                                      {"ease", Type::enumeration(easeNames())},
                                      {"loop", Type::enumeration({{"none"}, {"repeat"}, {"pingPong"}})},
                                      {"elapsed", Type(Kind::int64)},
                                      {"steps", Type(Kind::int64)}});
  return Type::structure({{"tweens", Type::list(tween, settingWithin("capacity", settings.capacity, 1))},
                          {"lanes", Type::structure(std::move(lanes))}});
}

std::string Tweens::accept() const {
  const TweenState state(site(), settings());
  if (!state.tweens.sortBy(&Tween::slot)) return "two tweens have one slot";
  for (const Tween tween : itemsOf(state.tweens)) {
    if (tween.slot < 0 || !state.hasTarget(tween)) return fmt::format("slot {} has no valid target", tween.slot);
    if (tween.steps < 1 || tween.elapsed < 0 || tween.elapsed > tween.steps)
      return fmt::format("slot {} needs steps of at least 1, and no more elapsed", tween.slot);
    if (!tween.done() && state.tweens[state.running(tween)].slot != tween.slot) return "two tweens have one target";
  }
  // A lane may have grown since.
  for (std::size_t index = 0; index < settings().lanes.size(); ++index) {
    const Lane& lane = settings().lanes[index];
    while (std::cmp_less(state.valuesOf(index).size(), lane.size)) state.valuesOf(index).add(lane.initial);
  }
  return {};
}

int Tweens::start(ActorLane<Vec3> lane, ActorId actor, Vec3 to, float seconds, TweenStyle style) {
  const TweenState state(site(), settings());
  return state.start(state.of(lane, actor), numbersOf(to), seconds, style);
}

int Tweens::start(ActorLane<Quat> lane, ActorId actor, Quat to, float seconds, TweenStyle style) {
  const TweenState state(site(), settings());
  return state.start(state.of(lane, actor), faultsIn(to) == 0 ? normalized(to) : to, seconds, style);
}

int Tweens::start(LaneName lane, int index, float to, float seconds, TweenStyle style) {
  const TweenState state(site(), settings());
  return state.start(state.of(lane, index), {to, 0, 0, 0}, seconds, style);
}

void Tweens::stop(LaneName lane, ActorId actor) {
  const TweenState state(site(), settings());
  state.stop(state.of(lane, actor));
}

void Tweens::stop(LaneName lane, int index) {
  const TweenState state(site(), settings());
  state.stop(state.of(lane, index));
}

bool Tweens::active(LaneName lane, ActorId actor) const {
  const TweenState state(site(), settings());
  return state.running(state.of(lane, actor)) < state.tweens.size();
}

bool Tweens::active(LaneName lane, int index) const {
  const TweenState state(site(), settings());
  return state.running(state.of(lane, index)) < state.tweens.size();
}

float Tweens::value(LaneName lane, int index) const {
  const TweenState state(site(), settings());
  return state.read(state.of(lane, index)).x;
}

void Tweens::setValue(LaneName lane, int index, float value) {
  const TweenState state(site(), settings());
  state.write(state.of(lane, index), {value, 0, 0, 0});
}

void Tweens::reset() { TweenState(site(), settings()).tweens.clear(); }

void Tweens::step() {
  const TweenState state(site(), settings());
  state.tweens.update([&](Tween& tween) {
    if (!state.isAlive(tween)) return false;
    if (!tween.done()) ++tween.elapsed;
    state.write(tween, numbersAt(tween));
    if (tween.done() && tween.loop == Loop::pingPong) std::swap(tween.from, tween.to);
    if (tween.done() && tween.loop != Loop::none) tween.elapsed = 0;
    return true;
  });
  while (const std::optional<Tween> tween = state.tweens.takeFirst(&Tween::done)) {
    if (state.isAlive(*tween)) settings().onDone(site(), state.targetOf(*tween));
  }
}

}  // namespace troupe
