#pragma once

#include <fmt/format.h>

#include "actors/actors.hpp"

namespace troupe::detail {

/// A base for the columns of a component that has state. With it, each is one line:
/// `Column<bool> begun = add("begun", Kind::boolean);`
class OwnColumns {
 protected:
  /// The columns are called `prefix.name`.
  OwnColumns(ActorTable& table, std::string_view prefix) : table_(&table), prefixes_{std::string(prefix)} {}

  /// For a type of which a class can have several. The columns are called `type.component.name`.
  OwnColumns(ActorTable& table, const ComponentDefinition& component)
      : OwnColumns(table, component.type + "." + component.name) {
    for (const std::string& earlier : component.renamedFrom) prefixes_.push_back(component.type + "." + earlier);
  }

  ColumnIndex add(std::string_view name, Type type, Value initial = {}) const {
    std::vector<std::string> names;
    names.reserve(prefixes_.size());
    for (const std::string& prefix : prefixes_) names.push_back(fmt::format("{}.{}", prefix, name));
    return table_->addState(names[0], std::move(type), std::move(initial), {names.begin() + 1, names.end()});
  }
  ColumnIndex add(std::string_view name, Kind kind) const { return add(name, Type(kind)); }

 private:
  ActorTable* table_;
  std::vector<std::string> prefixes_;  ///< Today's, and then earlier ones.
};

/// A feature for the classes that have one type of component. `Columns` is the struct that is generated from the
/// component's description, or one that extends it and whose constructor also takes the table.
template <class Columns>
class ComponentFeature : public Feature {
 public:
  /// Null if the actor's class has no such component. Without a name, it is the first.
  const Columns* find(Location actor, NameId component = {}) const {
    for (const Class& each : classesOf(actor)) {
      if (component == NameId{} || each.name == component) return &each.columns;
    }
    return nullptr;
  }

  bool isNeeded() const override {
    return std::ranges::any_of(classes_, [](const Class& each) { return each.table->wasUsed(); });
  }

  /// A step that failed may have left some turns untaken.
  void restored() override {
    for (const Class& each : classes_) each.table->remind(each.reader);
  }

 protected:
  /// One such component of one class.
  struct Class {
    ActorTable* table;
    MarkReader reader;
    std::size_t component;
    NameId name;
    Columns columns;

    /// Whether its table was written to since this was last asked. Only for a feature that has phases.
    bool takeWritten() const { return table->takeAnyMark(reader); }

    template <class Visit>
    void forEachPlaying(Visit visit) const {
      for (Location actor{table, 0}; actor.row < table->size(); ++actor.row) {
        if (actor.playing()) visit(actor, columns);
      }
    }
  };

  explicit ComponentFeature(Actors& actors, std::initializer_list<Phase> phases = {})
      : Feature(phases), byTable_(actors.tables().size()) {
    for (ActorTable& table : actors.tables()) {
      const auto all = table.components().all();
      for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].type != Columns::type) continue;
        // A table has 63 readers to give, and a class can have more joints or wheels than that.
        const MarkReader reader = phases.size() > 0 ? table.addReader() : MarkReader{};
        classes_.push_back({&table, reader, index, all[index].name.id(), bind(table, index)});
      }
    }
    const auto tableOf = [](const Class& each) { return each.table->index(); };
    for (const Class& each : classes_)
      byTable_[tableOf(each)] = std::ranges::equal_range(classes_, tableOf(each), {}, tableOf);
  }

  std::span<const Class> classesOf(Location actor) const { return byTable_[actor.table->index()]; }
  std::span<const Class> classes() const { return classes_; }

  /// Calls `visit(actor, columns)` for the playing actors. A class is passed over if nothing was written to it since
  /// its last turn began: that turn changed nothing, so this one would not either. So `visit` may depend on nothing but
  /// the actor's own row, unless it always writes.
  template <class Visit>
  void forEachAwake(Visit visit) const {
    for (const Class& each : classes_) {
      if (each.takeWritten()) each.forEachPlaying(visit);
    }
  }

 private:
  static Columns bind(ActorTable& table, std::size_t component) {
    if constexpr (std::is_constructible_v<Columns, Binder>) {
      return Columns(table.components().binder(component));
    } else {
      return Columns(table.components().binder(component), table);
    }
  }

  std::vector<Class> classes_;
  std::vector<std::span<const Class>> byTable_;
};

}  // namespace troupe::detail
