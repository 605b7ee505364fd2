#include <fmt/format.h>

#include <algorithm>
#include <troupe/core/error.hpp>
#include <troupe/world/game.hpp>

namespace troupe {

Game::Game(std::string name, const std::vector<const ClassInfo*>& own, const std::vector<const ClassInfo*>& premade,
           const detail::RulesDefinition& premadeRules, const detail::RulesDefinition* ownRules,
           std::vector<const detail::TableDefinition*> tables)
    : name_(std::move(name)), settings_(ownRules != nullptr ? ownRules : &premadeRules), tables_(std::move(tables)) {
  static const detail::RulesDefinition none;
  rules_ = {&premadeRules, ownRules != nullptr ? ownRules : &none};
  layers_.insert(layers_.end(), settings().layers.begin(), settings().layers.end());
  for (const ClassInfo* info : own) classes_.push_back({info->definition().name, info});
  for (const ClassInfo* info : premade) {
    const bool shadowed = std::ranges::find(own, info->name(), &ClassInfo::name) != own.end();
    classes_.push_back({(shadowed ? "premade." : "") + info->definition().name, info});
  }
  std::ranges::sort(classes_, {}, &Class::name);
  const auto twin = std::ranges::adjacent_find(classes_, {}, &Class::name);
  if (twin != classes_.end()) throw Error(fmt::format("two classes are called {}", twin->name));
  retune({});
}

void Game::tune(std::string path, Value value) {
  Value::Map tuning = tuning_;
  tuning.push_back({std::move(path), std::move(value)});
  retune(std::move(tuning));
}

void Game::retune(Value::Map tuning) {
  data_ = std::make_shared<detail::DataTables>(*this, tuning);
  tuning_ = std::move(tuning);
}

Name Game::playerOption(std::string_view key) const {
  for (const auto& [name, word] : settings().player.options) {
    if (name == key) return word;
  }
  return {};
}

const Game::Class* Game::findClass(std::string_view className) const {
  const auto found = std::ranges::lower_bound(classes_, className, std::less{}, &Class::name);
  if (found != classes_.end() && found->name == className) return &*found;
  for (const Class& entry : classes_) {
    const auto& earlier = entry.info->definition().renamedFrom;
    if (std::ranges::find(earlier, className) != earlier.end()) return &entry;
  }
  return nullptr;
}

}  // namespace troupe
