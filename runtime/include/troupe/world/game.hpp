#pragma once

#include <functional>
#include <span>
#include <troupe/world/context.hpp>

namespace troupe {

/// A game's reactions to named volumes. They are code, like hooks: they run after the hooks of the pair, and what they
/// keep between steps belongs in fields.
class TriggerReactions {
 public:
  using Callback = std::function<void(Context& ctx, Actor volume, Actor visitor)>;

  /// One registration. Either callback may be empty.
  struct Reaction {
    std::string volume;
    Callback onBegin;
    Callback onEnd;
  };

  /// Calls back whenever a visitor begins or ends an overlap with the volume of this name.
  void on(std::string volume, Callback onBegin, Callback onEnd = {}) {
    reactions_.push_back({std::move(volume), std::move(onBegin), std::move(onEnd)});
  }

  /// In the order of registration, which is the order in which they run.
  std::span<const Reaction> all() const { return reactions_; }

 private:
  std::vector<Reaction> reactions_;
};

/// The classes and settings of a game: all that its worlds have in common.
class Game {
 public:
  /// A class with the name that files use for it.
  struct Class {
    std::string name;  ///< A premade class that one of the game's shadows is `premade.Name`.
    const ClassInfo* info;
  };

  /// Throws if two of `own` have the same name.
  Game(std::string name, const std::vector<const ClassInfo*>& own, const std::vector<const ClassInfo*>& premade);

  /// The name of its CMake target.
  const std::string& name() const { return name_; }
  /// Steps in a second.
  int stepRate() const { return stepRate_; }
  /// Metres a second squared.
  Vec3 gravity() const { return gravity_; }

  /// The names of the collision layers, each at the position of its bit.
  std::span<const std::string> layers() const { return layers_; }

  /// Every class, sorted by name.
  std::span<const Class> classes() const { return classes_; }
  /// The class with this name, or else with this among its earlier names, or else null.
  const Class* findClass(std::string_view className) const;

  /// Register these before making a world.
  TriggerReactions triggers;

 private:
  std::string name_;
  int stepRate_ = 60;
  Vec3 gravity_{0, -9.81F, 0};
  std::vector<std::string> layers_{"default", "pawn", "projectile"};
  std::vector<Class> classes_;
};

/// The game that `troupe_add_game` generated into this program.
Game makeGame();

}  // namespace troupe
