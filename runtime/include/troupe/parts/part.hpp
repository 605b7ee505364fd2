#pragma once

#include <functional>
#include <troupe/state/table.hpp>

// What all gameplay parts have in common.
namespace troupe {

/// The name of a quest, an item or the like. It can be made from a plain name, but not from one of another kind.
template <class Kind>
class PartName : public Name {
 public:
  using Name::Name;
  constexpr PartName() = default;
  constexpr PartName(const Name& name) : Name(name) {}
  template <class Other>
    requires(!std::is_same_v<Other, Kind>)
  PartName(const PartName<Other>&) = delete;
};

/// A name in a part's settings, with those that older snapshots and saves may use for it.
class Declared {
 public:
  Declared(const char* name) : Declared(std::string(name)) {}
  Declared(std::string name, std::vector<std::string> renamedFrom = {})
      : id_(detail::nameId(name)), named_{std::move(name), std::move(renamedFrom)} {}

  /// It lasts as long as this object.
  Name name() const { return {id_, named_.name}; }
  /// For the runtime.
  const detail::Named& named() const { return named_; }

 private:
  detail::NameId id_;
  detail::Named named_;
};

/// How a part without a world reaches the caller's actors. Override what the part needs; the rest throws.
class ActorAccess {
 public:
  virtual ~ActorAccess() = default;

  /// False once the actor is destroyed. By default none ever is.
  virtual bool alive(ActorId actor) const;
  /// For Triggers and Tweens.
  virtual Transform transform(ActorId actor) const;
  /// For Tweens.
  virtual void setTransform(ActorId actor, const Transform& transform);
  /// For Damage. The maximum is 0 for an actor without health.
  virtual float health(ActorId actor) const;
  virtual float maxHealth(ActorId actor) const;
  virtual void setHealth(ActorId actor, float health);
};

namespace detail {

class WorldLedger;
struct PartSite;
class PendingDeath;

/// What a part is given by whatever holds it.
struct PartHost {
  ActorAccess* actors = nullptr;
  int stepRate = 60;
  WorldLedger* damage = nullptr;  ///< Null without a world.
  bool writable = true;
  std::function<Step()> now;              ///< A world's step. Without a world, time is only the part's own steps.
  mutable PendingDeath* dying = nullptr;  ///< The innermost, while `onDamage` runs.
  /// Tells a world's trace of a turn. It may be empty.
  std::function<void(const PartSite&, Name kind, Seat, Name phase)> traceTurn{};
};

/// Where a part's state is: one field of one row, whose type holds the part's settings.
struct PartSite {
  Table* table = nullptr;
  ColumnIndex column{};
  Row row = 0;
  const PartHost* host = nullptr;

  const Field& field() const { return table->field(column); }
};

/// Marks the callbacks that the generator makes, which need to know whose part it is.
struct WithSite {};

/// The settings of a part of any kind.
struct PartRules : Meaning {
  virtual void step(const PartSite& site) const = 0;
};

template <class P>
struct RulesOf final : PartRules {
  explicit RulesOf(typename P::Settings given) : settings(std::move(given)) {}

  /// The type of the part's state. Throws if the settings make no sense.
  static Type type(typename P::Settings given, Value declared = {}) {
    Type described = P::describe(given);
    const auto rules = std::make_shared<RulesOf>(std::move(given));
    rules->declaration = std::move(declared);
    described.meaning = rules;
    return described;
  }

  void step(const PartSite& site) const override { P(site).step(); }
  std::string accept(Table& table, ColumnIndex column, Row row) const override {
    const PartHost host;
    return P({&table, column, row, &host}).accept();
  }

  typename P::Settings settings;
};

template <class P>
bool isPart(const Field& field) {
  return dynamic_cast<const RulesOf<P>*>(field.type.meaning.get()) != nullptr;
}

/// The columns of those of a table's fields that are parts of kind `P`.
template <class P>
std::vector<ColumnIndex> partColumns(std::span<const Field> fields) {
  std::vector<ColumnIndex> columns;
  for (std::uint32_t index = 0; index < fields.size(); ++index) {
    if (isPart<P>(fields[index])) columns.push_back(ColumnIndex{index});
  }
  return columns;
}

template <class P>
const auto& settingsOf(const PartSite& site) {
  return static_cast<const RulesOf<P>&>(*site.field().type.meaning).settings;
}

/// The base of every part: a handle to its state.
template <class P>
class Part {
 public:
  explicit Part(const PartSite& site) : site_(site) {}

 protected:
  const PartSite& site() const { return site_; }
  const auto& settings() const { return settingsOf<P>(site_); }

 private:
  PartSite site_;
};

}  // namespace detail

/// What a part calls to report something: any function with these parameters, or nothing. It runs inside the call that
/// causes it, and may call the part again, except to step it.
template <class Signature>
class Callback;

template <class Result, class... Args>
class Callback<Result(Args...)> {
 public:
  Callback() = default;
  template <std::invocable<Args...> Function>
  Callback(Function function)
      : function_([function](const detail::PartSite& /*site*/, Args... args) mutable {
          return static_cast<Result>(function(args...));
        }) {}
  Callback(detail::WithSite /*tag*/, std::function<Result(const detail::PartSite&, Args...)> function)
      : function_(std::move(function)) {}

  explicit operator bool() const { return static_cast<bool>(function_); }
  /// For the part.
  Result operator()(const detail::PartSite& site, Args... args) const {
    return function_ ? function_(site, args...) : Result();
  }

 private:
  std::function<Result(const detail::PartSite&, Args...)> function_;
};

/// Keys, which the generator makes for the parts of a game file: of one on the authority, on the client, or on both.
template <class P>
struct PartKey {
  detail::ColumnIndex column;
};
template <class P>
struct ClientPartKey {
  detail::ColumnIndex column;
};
template <class P>
struct TwinPartKey : PartKey<P>, ClientPartKey<P> {};

/// A part that its owner steps: one that is an actor's field, or Standalone.
template <class P>
class Stepped : public P {
 public:
  using P::P;
  using P::step;
};

}  // namespace troupe
