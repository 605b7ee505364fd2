#pragma once

#include <fmt/format.h>

#include "actors/actors.hpp"

namespace troupe::detail {

/// A base for the columns of a component that has state. With it, each is one line:
/// `Column<bool> begun = add("begun", Kind::boolean);`
class OwnColumns {
 protected:
  /// The columns are called `prefix.name`.
  OwnColumns(ActorTable& table, std::string_view prefix) : table_(&table), prefix_(prefix) {}

  ColumnIndex add(std::string_view name, Type type, Value initial = {}) const {
    return table_->addState(fmt::format("{}.{}", prefix_, name), std::move(type), std::move(initial));
  }
  ColumnIndex add(std::string_view name, Kind kind) const { return add(name, Type(kind)); }

 private:
  ActorTable* table_;
  std::string_view prefix_;
};

/// A feature for the classes that have one type of component. `Columns` is the struct that is generated from the
/// component's description, or one that extends it and whose constructor also takes the table.
template <class Columns>
class ComponentFeature : public Feature {
 public:
  /// Null if the actor's class has no such component.
  const Columns* find(Location actor) const { return byTable_[actor.table->index()]; }

  /// A step that failed may have left some turns untaken.
  void restored() override {
    for (const Class& each : classes_) each.table->remind(each.reader);
  }

 protected:
  struct Class {
    ActorTable* table;
    MarkReader reader;
    std::size_t component;
    Columns columns;

    /// Whether its table was written to since this was last asked.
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
      const auto found = std::ranges::find(all, Columns::type, &Components::Entry::type);
      if (found == all.end()) continue;
      const auto index = static_cast<std::size_t>(found - all.begin());
      classes_.push_back({&table, table.addReader(), index, bind(table, index)});
    }
    for (const Class& each : classes_) byTable_[each.table->index()] = &each.columns;
  }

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
  std::vector<const Columns*> byTable_;
};

}  // namespace troupe::detail
