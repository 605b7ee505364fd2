#pragma once

#include <string>
#include <troupe/core/ids.hpp>
#include <troupe/core/name.hpp>
#include <troupe/core/value.hpp>
#include <troupe/core/vector.hpp>

namespace troupe {

/// Who an actor was when something happened. It stays readable until the next step, even if the actor is gone.
struct ActorLabel {
  ActorId id;  ///< 0 for no actor.
  Name actorClass;
  Name name;

  /// Its name, or else `Class#id`, or `#id` for an actor that was already gone.
  std::string text() const;
};

/// Something that happened in a step: a line of a trace. Members that its kind does not use are empty.
struct Event {
  Name kind;  ///< `construct`, `hit`, `damage` and so on, or one of a class's own events.
  ActorLabel actor;
  ActorLabel other;
  ActorLabel instigator;
  ActorLabel causer;
  Name reason;
  Name signal;
  Name type;
  float amount = 0;
  Vec3 point;
  Vec3 normal;
  std::int64_t count = 1;  ///< More where the failed spawns of one step are too many to list.
  Value detail{};          ///< Of a kind with a dot, such as `debug.log`: a mapping of the other keys of its line.
};

}  // namespace troupe
