#pragma once

#include <tuple>

#include "rules.hpp"
#include "scene.hpp"

// The scene's actors as components, for the peers that keep them in structs.
namespace bench {

struct Position {
  Vec3 value;
};

struct Velocity {
  Vec3 value;
};

/// The rest of a transform, which every actor has and no tick touches.
struct Posture {
  troupe::Quat rotation;
  Vec3 scale{1, 1, 1};
};

struct Countdown {
  float left = 0;
  std::int32_t rings = 0;
  float period = 0;
};

struct Spring {
  float stiffness = 0;
};

struct Energy {
  float level = 0;
  float rate = 0;
};

using AllParts = std::tuple<Position, Velocity, Posture, Countdown, Spring, Energy>;

inline AllParts partsOf(const Seed& seed) {
  return {{seed.position}, {seed.velocity}, {}, {.period = seed.period}, {seed.stiffness}, {.rate = seed.rate}};
}

inline Outcome outcomeOf(const AllParts& parts) {
  const auto& [position, velocity, posture, countdown, spring, energy] = parts;
  return {position.value, velocity.value, countdown.left, countdown.rings, energy.level};
}

/// The tick of each class. Its parameters say which components it needs.
template <Kind K>
inline constexpr auto tickOf = nullptr;
template <>
inline constexpr auto tickOf<Kind::drifter> = +[](Position& p, Velocity& v) { rules::integrate(p.value, v.value, dt); };
template <>
inline constexpr auto tickOf<Kind::faller> = +[](Position& p, Velocity& v) { rules::fall(p.value, v.value, dt); };
template <>
inline constexpr auto tickOf<Kind::counter> = +[](Countdown& c) { rules::countDown(c.left, c.rings, c.period, dt); };
template <>
inline constexpr auto tickOf<Kind::bouncer> = +[](Position& p, Velocity& v) { rules::bounce(p.value, v.value, dt); };
template <>
inline constexpr auto tickOf<Kind::springer> =
    +[](Position& p, Velocity& v, Spring& s) { rules::spring(p.value, v.value, s.stiffness, dt); };
template <>
inline constexpr auto tickOf<Kind::healer> = +[](Energy& e) { rules::regenerate(e.level, e.rate, dt); };
template <>
inline constexpr auto tickOf<Kind::bomb> = +[](Position& p, Velocity& v, Countdown& c) {
  tickOf<Kind::faller>(p, v);
  tickOf<Kind::counter>(c);
};
template <>
inline constexpr auto tickOf<Kind::buoy> = +[](Position& p, Velocity& v, Spring& s, Energy& e) {
  tickOf<Kind::springer>(p, v, s);
  tickOf<Kind::healer>(e);
};

/// Calls `visit.operator()<K, Parts...>()` with the components that the tick of `K` needs.
template <Kind K, class Visit>
void withPartsOf(Visit&& visit) {
  [&]<class... Parts>(void (*)(Parts&...)) { visit.template operator()<K, Parts...>(); }(tickOf<K>);
}

/// The same, for a class that is known only at run time.
template <class Visit>
void withPartsOf(Kind kind, Visit&& visit) {
  switch (kind) {
    case Kind::drifter: return withPartsOf<Kind::drifter>(visit);
    case Kind::faller: return withPartsOf<Kind::faller>(visit);
    case Kind::counter: return withPartsOf<Kind::counter>(visit);
    case Kind::bouncer: return withPartsOf<Kind::bouncer>(visit);
    case Kind::springer: return withPartsOf<Kind::springer>(visit);
    case Kind::healer: return withPartsOf<Kind::healer>(visit);
    case Kind::bomb: return withPartsOf<Kind::bomb>(visit);
    case Kind::buoy: return withPartsOf<Kind::buoy>(visit);
  }
}

template <class Visit>
void forEachKind(Visit visit) {
  for (std::size_t kind = 0; kind < kindCount; ++kind) withPartsOf(static_cast<Kind>(kind), visit);
}

}  // namespace bench
