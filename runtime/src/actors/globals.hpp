#pragma once

#include <troupe/world/game.hpp>

#include "actors/feature.hpp"
#include "state/state.hpp"

namespace troupe::detail {

inline constexpr std::array modules{Module::premade, Module::game};

/// A table for each module, of the fields that its game file lists under one key.
class ModuleTables {
 public:
  ModuleTables(State& state, const Game& game, const std::string& name, std::vector<Field> RulesDefinition::* fields)
      : tables_{Table("premade." + name, game.rules(Module::premade).*fields, state.lexicon()),
                Table(name, game.rules(Module::game).*fields, state.lexicon())} {
    for (Table& table : tables_) state.add(table);
  }

  Table& operator[](Module module) { return tables_[static_cast<std::size_t>(module)]; }
  auto begin() { return tables_.begin(); }
  auto end() { return tables_.end(); }

 private:
  std::array<Table, modules.size()> tables_;
};

/// The globals: one row in each table.
class Globals final : public Feature, public ModuleTables {
 public:
  Globals(State& state, const Game& game) : ModuleTables(state, game, "globals", &RulesDefinition::globals) {}

  void start() override {
    for (Table& table : *this) table.appendInitial();
  }
};

}  // namespace troupe::detail
