#pragma once

#include <functional>
#include <span>
#include <troupe/core/workers.hpp>
#include <troupe/world/context.hpp>
#include <troupe/world/rules.hpp>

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

  /// For generated code. Without rules of its own, a game has the settings of the premade ones.
  Game(std::string name, const std::vector<const ClassInfo*>& own, const std::vector<const ClassInfo*>& premade,
       const detail::RulesDefinition& premadeRules, const detail::RulesDefinition* ownRules = nullptr,
       std::vector<const detail::TableDefinition*> tables = {});

  /// The name in its game file or, without one, that of its CMake target.
  const std::string& name() const { return name_; }
  /// What its game file says, or else the defaults.
  std::int64_t version() const { return settings().version; }
  int stepRate() const { return settings().stepRate; }
  Vec3 gravity() const { return settings().gravity; }
  int seatCount() const { return settings().seats; }
  /// The path of the level to run when none is given; it may be empty.
  const std::string& defaultLevel() const { return settings().level; }
  /// A key of the game file's `player` that says where pawns appear, such as `spawn`. It is empty if it is not set.
  Name playerOption(std::string_view key) const;
  /// The names of the collision layers, each at the position of its bit.
  std::span<const std::string> layers() const { return layers_; }

  /// Every class, sorted by name.
  std::span<const Class> classes() const { return classes_; }
  /// The class with this name, or else with this among its earlier names, or else null.
  const Class* findClass(std::string_view className) const;

  /// A row of a data table.
  template <class T>
  typename T::Row row(RowName<T> name) const {
    return data_->row(name);
  }
  /// Changes one field of a data table, such as `weapons.rifle.damage`, for the worlds that are made from now on.
  /// Throws an InputError, and changes nothing, if there is no such field or it does not take the value.
  void tune(std::string path, Value value);
  /// What has been tuned, by path and in order. `retune` replaces all of it.
  const Value::Map& tuning() const { return tuning_; }
  void retune(Value::Map tuning);

  /// For the runtime: the rules of a module, which are empty for a game without a game file, and those whose settings
  /// count.
  const detail::RulesDefinition& rules(detail::Module module) const {
    return *rules_[static_cast<std::size_t>(module)];
  }
  const detail::RulesDefinition& settings() const { return *settings_; }
  std::span<const detail::TableDefinition* const> tables() const { return tables_; }
  const detail::DataTables& data() const { return *data_; }

  /// Register these before making a world.
  TriggerReactions triggers;
  /// The threads for the steps of the worlds that are made from now on.
  Workers workers;

 private:
  std::string name_;
  std::array<const detail::RulesDefinition*, 2> rules_;
  const detail::RulesDefinition* settings_;
  std::vector<std::string> layers_{"default", "pawn", "projectile"};
  std::vector<Class> classes_;
  std::vector<const detail::TableDefinition*> tables_;
  Value::Map tuning_;
  std::shared_ptr<const detail::DataTables> data_;
};

/// The game that `troupe_add_game` generated into this program.
Game makeGame();

}  // namespace troupe
