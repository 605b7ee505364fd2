#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <troupe/core/keep_alive.hpp>
#include <troupe/core/value.hpp>
#include <troupe/world/asset.hpp>

namespace troupe {

namespace detail {
struct Source;
}

/// The name of an actor, a class, an event or a signal, and where a file gave it, for error messages.
struct Mention {
  Mention() = default;
  Mention(std::string name, Origin where = {}) : text(std::move(name)), origin(where) {}
  Mention(const char* name) : text(name) {}

  std::string text;
  Origin origin;
};

/// One actor of a level, or of a spawn command. What is left out comes from its class.
struct LevelActor {
  Mention actorClass;
  Mention name;
  Vec3 position;
  Quat rotation;
  Vec3 scale{1, 1, 1};
  Vec3 velocity;
  Value props;                    ///< A mapping, as in a level file.
  std::vector<std::string> tags;  ///< Added to the class's.
  std::optional<float> health;    ///< Initial and maximum.
  std::optional<float> lifeSpan;
  Mention owner;
  Mention instigator;
  Mention attach;  ///< A parent, which makes the transform local.
};

/// Wires one actor's event to another's signal.
struct Connection {
  Mention from;
  Mention event;
  Mention to;
  Mention signal;
};

/// Room for this many actors of a class beyond those that levels place, instead of the class's own `capacity`.
struct Capacity {
  Mention actorClass;
  std::uint32_t room = 0;
};

/// A level as a plain value, read from a file or made in code.
struct Level {
  std::vector<LevelActor> actors;  ///< In spawn order.
  std::vector<Connection> connections;
  std::vector<Capacity> capacities;
  Value globals;  ///< A mapping of some of the game's globals, or null.
  /// Its manifest. Without one, the names of assets are not checked.
  std::optional<std::vector<Asset>> assets;
  std::shared_ptr<const detail::Source> source;  ///< The file that it was read from, if any.
  detail::KeepAlive baked{};  ///< Its colliders as they were last loaded, so that the next load need not bake them.
};

/// Finds the level that a hook asks for by name. If there is none, it returns null or throws an InputError.
using LevelProvider = std::function<std::shared_ptr<const Level>(const std::string& name)>;

}  // namespace troupe
