#pragma once

#include "physics/solver/target.hpp"

// Arithmetic on vectors of floats, lane by lane. All of it is a template on the vector, so no two widths share code.
namespace troupe::detail::lanes {

template <class F>
inline constexpr std::size_t widthOf = sizeof(F) / sizeof(float);

/// An item for each lane.
template <class F, class Item>
using Pointers = std::array<Item*, widthOf<F>>;

template <class F>
F all(float value) {
  return F{} + value;
}

template <class F>
F greater(F a, F b) {
  return a > b ? a : b;
}

template <class F>
F lesser(F a, F b) {
  return a < b ? a : b;
}

/// The nearest value in the range. NaN counts as the least.
template <class F>
F clamped(F x, float low, float high) {
  return lesser(greater(x, all<F>(low)), all<F>(high));
}

template <class F>
F flushed(F x, float least) {
  return greater(x, -x) < least ? F{} : x;
}

template <class F>
F rootOf(F squares) {
  F roots;
  for (std::size_t lane = 0; lane < widthOf<F>; ++lane) roots[lane] = std::sqrt(squares[lane]);
  return roots;
}

/// Zero for zero: a row that can move nothing has no effect.
template <class F>
F inverseOf(F x) {
  return x > 1e-30F ? 1 / greater(x, all<F>(1e-30F)) : F{};
}

template <class F>
float greatestLane(F x) {
  float most = 0;
  for (std::size_t lane = 0; lane < widthOf<F>; ++lane) most = x[lane] > most ? x[lane] : most;
  return most;
}

template <class F>
Triple<F> operator+(const Triple<F>& a, const Triple<F>& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class F>
Triple<F> operator-(const Triple<F>& a, const Triple<F>& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class F>
Triple<F> operator*(const Triple<F>& a, const Triple<F>& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

template <class F>
Triple<F> operator*(const Triple<F>& v, F s) {
  return {v.x * s, v.y * s, v.z * s};
}

template <class F>
F dot(const Triple<F>& a, const Triple<F>& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class F>
Triple<F> cross(const Triple<F>& a, const Triple<F>& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// A matrix, by its rows, times a vector.
template <class F>
Triple<F> operator*(const std::array<Triple<F>, 3>& rows, const Triple<F>& v) {
  return {dot(rows[0], v), dot(rows[1], v), dot(rows[2], v)};
}

/// Fills each group of four lanes from the same group of `a` (0 to 3) and `b` (4 to 7).
template <std::size_t W, std::size_t X, std::size_t Y, std::size_t Z, class F, std::size_t... Lane>
F shuffle(F a, F b, std::index_sequence<Lane...> /*lanes*/) {
  constexpr std::array picks{W, X, Y, Z};
  return TROUPE_SHUFFLE(a, b, (Lane / 4 * 4 + picks[Lane % 4] % 4 + picks[Lane % 4] / 4 * widthOf<F>)...);
}

/// Swaps rows and columns, within each group of four lanes.
template <class F>
std::array<F, 4> transposed(F a, F b, F c, F d) {
  constexpr auto each = std::make_index_sequence<widthOf<F>>();
  const F lowAB = shuffle<0, 4, 1, 5>(a, b, each);
  const F highAB = shuffle<2, 6, 3, 7>(a, b, each);
  const F lowCD = shuffle<0, 4, 1, 5>(c, d, each);
  const F highCD = shuffle<2, 6, 3, 7>(c, d, each);
  return {shuffle<0, 1, 4, 5>(lowAB, lowCD, each), shuffle<2, 3, 6, 7>(lowAB, lowCD, each),
          shuffle<0, 1, 4, 5>(highAB, highCD, each), shuffle<2, 3, 6, 7>(highAB, highCD, each)};
}

/// Four floats from the item of every fourth owner, side by side.
template <class F, class Owner, class Item>
F loadQuads(Owner* const* owners, Item Owner::* item, std::size_t quad) {
  std::array<Floats4, widthOf<F> / 4> parts;
  for (std::size_t i = 0; i < parts.size(); ++i)
    std::memcpy(&parts[i], reinterpret_cast<const std::byte*>(&(owners[4 * i]->*item)) + 16 * quad, 16);
  if constexpr (widthOf<F> == 4) {
    return parts[0];
  } else if constexpr (widthOf<F> == 8) {
    return TROUPE_SHUFFLE(parts[0], parts[1], 0, 1, 2, 3, 4, 5, 6, 7);
  } else {
    return TROUPE_SHUFFLE(TROUPE_SHUFFLE(parts[0], parts[1], 0, 1, 2, 3, 4, 5, 6, 7),
                          TROUPE_SHUFFLE(parts[2], parts[3], 0, 1, 2, 3, 4, 5, 6, 7), 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
                          11, 12, 13, 14, 15);
  }
}

template <class F, class Owner, class Item, std::size_t... Group>
void storeQuads(F quads, Owner* const* owners, Item Owner::* item, std::size_t quad,
                std::index_sequence<Group...> /*groups*/) {
  const std::array<Floats4, sizeof...(Group)> parts{
      TROUPE_SHUFFLE(quads, quads, 4 * Group, 4 * Group + 1, 4 * Group + 2, 4 * Group + 3)...};
  (std::memcpy(reinterpret_cast<std::byte*>(&(owners[4 * Group]->*item)) + 16 * quad, &parts[Group], 16), ...);
}

/// Reads a member of each lane's owner into that lane.
template <class F, template <class> class Item, class Owner>
void gather(Item<F>& wide, const Pointers<F, Owner>& at, Item<float> Owner::* item) {
  static_assert(sizeof(Item<float>) % 16 == 0);
  for (std::size_t quad = 0; quad < sizeof(Item<float>) / 16; ++quad) {
    const std::array<F, 4> members = transposed(loadQuads<F>(&at[0], item, quad), loadQuads<F>(&at[1], item, quad),
                                                loadQuads<F>(&at[2], item, quad), loadQuads<F>(&at[3], item, quad));
    for (std::size_t i = 0; i < 4; ++i)
      std::memcpy(reinterpret_cast<std::byte*>(&wide) + (4 * quad + i) * sizeof(F), &members[i], sizeof(F));
  }
}

/// Writes each lane back.
template <class F, template <class> class Item, class Owner>
void scatter(const Item<F>& wide, const Pointers<F, Owner>& at, Item<float> Owner::* item) {
  for (std::size_t quad = 0; quad < sizeof(Item<float>) / 16; ++quad) {
    std::array<F, 4> members;
    for (std::size_t i = 0; i < 4; ++i)
      std::memcpy(&members[i], reinterpret_cast<const std::byte*>(&wide) + (4 * quad + i) * sizeof(F), sizeof(F));
    const std::array<F, 4> quads = transposed(members[0], members[1], members[2], members[3]);
    for (std::size_t i = 0; i < 4; ++i)
      storeQuads(quads[i], &at[i], item, quad, std::make_index_sequence<widthOf<F> / 4>());
  }
}

}  // namespace troupe::detail::lanes
