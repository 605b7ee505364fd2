#pragma once

#include <array>
#include <span>

#include "physics/body.hpp"
#include "state/records.hpp"

namespace troupe::detail {

struct ContactPoint {
  Vec3 place;         ///< On the first piece, in its own space.
  float level = 0;    ///< Of the second's surface there: along the normal, from the second's position.
  float impulse = 0;  ///< That holds the two apart for a whole step.
};

/// Two pieces that touch along one normal, or are about to: all that one step hands to the next. Two pieces of which
/// one is a triangle mesh can have several. It has no padding, and its unused points are zero.
struct Contact {
  BodyKey first;  ///< The one that gives way. If both do, a character, or else the one with the smaller body.
  BodyKey second;
  Pose pose;    ///< Of the first in the second's space, when the points were made.
  Vec3 normal;  ///< Toward the first, in the second's space.
  std::uint32_t count = 0;
  std::array<ContactPoint, 4> points{};
  Vec3 friction;  ///< The impulses that keep the first from sliding, and from turning, for a whole step.
  Vec3 turningFriction;
  float impulse = 0;      ///< Along the normal, in the last step in which the two were awake.
  std::uint64_t met = 0;  ///< Whether the two have touched since they were last out of range.
};

using KeyPair = std::pair<BodyKey, BodyKey>;

inline KeyPair keysOf(const Contact& contact) { return {contact.first, contact.second}; }

/// The points that are in use.
inline std::span<ContactPoint> pointsOf(Contact& contact) { return {contact.points.data(), contact.count}; }
inline std::span<const ContactPoint> pointsOf(const Contact& contact) { return {contact.points.data(), contact.count}; }

/// The contacts, as state. Those of sleeping bodies are kept apart, where a step need not look at them.
struct ContactTables {
  explicit ContactTables(Lexicon& lexicon);

  /// The name of a table that no run could have made, or nothing.
  std::string_view findFault() const;

  Records<Contact> awake;  ///< By their keys.
  Records<Contact> resting;
};

}  // namespace troupe::detail
