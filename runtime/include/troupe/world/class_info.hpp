#pragma once

#include <optional>
#include <troupe/state/table.hpp>

namespace troupe {

class Actor;
class ClassInfo;
class ClientContext;
class Context;
class LocalContext;
struct DamageInfo;
struct HitInfo;

namespace detail {

class ActorRows;

/// A hook of one actor.
template <class Result, class... Args>
using Hook = Result (*)(ActorRows&, Row, Context&, Args...);

/// A class's dispatch table. A hook that the class lacks is null.
struct Hooks {
  Hook<void> construct = nullptr;
  Hook<void> beginPlay = nullptr;
  Hook<void> tick = nullptr;
  void (*tickLocal)(ActorRows&, Rows, const LocalContext&) = nullptr;
  void (*clientTick)(ActorRows&, ClientContext&) = nullptr;
  Hook<void, Name> endPlay = nullptr;
  Hook<void, Actor> onBeginOverlap = nullptr;
  Hook<void, Actor> onEndOverlap = nullptr;
  Hook<void, const HitInfo&> onHit = nullptr;
  Hook<float, const DamageInfo&> modifyDamage = nullptr;
  Hook<void, const DamageInfo&> onDamage = nullptr;
  Hook<void, const DamageInfo&> onDeath = nullptr;
  Hook<void, Actor> onInteract = nullptr;
  Hook<void, Name> onTimer = nullptr;
  Hook<void, Name> onSignal = nullptr;
};

/// Calls `visit` with the name of each hook and its member of Hooks.
template <class Visit>
void forEachHook(Visit visit) {
  visit("construct", &Hooks::construct);
  visit("beginPlay", &Hooks::beginPlay);
  visit("tick", &Hooks::tick);
  visit("tickLocal", &Hooks::tickLocal);
  visit("clientTick", &Hooks::clientTick);
  visit("endPlay", &Hooks::endPlay);
  visit("onBeginOverlap", &Hooks::onBeginOverlap);
  visit("onEndOverlap", &Hooks::onEndOverlap);
  visit("onHit", &Hooks::onHit);
  visit("modifyDamage", &Hooks::modifyDamage);
  visit("onDamage", &Hooks::onDamage);
  visit("onDeath", &Hooks::onDeath);
  visit("onInteract", &Hooks::onInteract);
  visit("onTimer", &Hooks::onTimer);
  visit("onSignal", &Hooks::onSignal);
}

/// A component's setting that reads a prop.
struct Binding {
  std::string setting;
  std::string prop;
};

struct ComponentDefinition {
  std::string name;
  std::string type;
  std::string attach;
  std::vector<std::string> renamedFrom;
  Value::Map settings;
  std::vector<Binding> bindings;
};

/// What volumes notice of an actor.
enum class Presence : std::uint8_t { none, shape, point };

/// What the generator writes down for a class. All but the hooks include what is inherited.
struct ClassDefinition {
  std::string name;
  std::string doc;
  const ClassInfo* parent = nullptr;
  std::vector<std::string> renamedFrom;
  std::uint32_t capacity = 256;
  bool unique = false;
  std::vector<ComponentDefinition> components;  ///< The root first, and parents before their children.
  std::vector<Field> fields;
  std::vector<Named> timers;
  std::vector<std::string> signals;
  std::vector<std::string> events;
  std::vector<std::string> tags;
  float health = 0;
  bool destroyOnDeath = false;
  Presence overlaps = Presence::none;
  float lifeSpan = 0;
  Hooks hooks;
};

}  // namespace detail

/// An actor class, as the generator described it.
class ClassInfo {
 public:
  explicit ClassInfo(detail::ClassDefinition definition);
  ClassInfo(const ClassInfo&) = delete;
  ClassInfo& operator=(const ClassInfo&) = delete;

  /// The name in its definition.
  Name name() const { return name_; }
  /// Its `doc`.
  std::string_view doc() const { return definition_.doc; }
  /// The class that it extends, or null.
  const ClassInfo* parent() const { return definition_.parent; }
  /// Whether it is `base` or descends from it.
  bool isA(const ClassInfo& base) const { return this == &base || (parent() != nullptr && parent()->isA(base)); }

  /// For the runtime.
  const detail::ClassDefinition& definition() const { return definition_; }

 private:
  detail::ClassDefinition definition_;
  Name name_;
};

}  // namespace troupe
