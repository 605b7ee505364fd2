#pragma once

#include <troupe/core/ids.hpp>
#include <troupe/world/level.hpp>
#include <troupe/world/seat.hpp>

// What commands are made of.
namespace troupe {

/// An actor as a command refers to it: by its name, as `Class#id`, or by its id. It is looked up when the command runs.
struct ActorRef {
  ActorRef() = default;
  ActorRef(std::string label) : text(std::move(label)) {}
  ActorRef(const char* label) : text(label) {}
  ActorRef(ActorId id) : text("#" + std::to_string(id.value)) {}

  std::string text;
};

namespace detail {

/// Decides how a key of a command is read, checked and written.
enum class KeyKind : std::uint8_t {
  actor,
  amount,
  level,
  mapping,
  name,
  place,
  placedActor,
  rotation,
  scale,
  seat,
  vec3,
  word
};

template <KeyKind>
struct Key {
  std::string_view name;
  bool required = true;
};

}  // namespace detail
}  // namespace troupe
