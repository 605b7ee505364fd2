#pragma once

#include <optional>
#include <troupe/described/hooks.gen.hpp>
#include <troupe/state/table.hpp>

namespace troupe {

class ClassInfo;

namespace detail {

/// A component's setting that reads a prop.
struct Binding {
  std::string setting;
  std::string prop;
};

/// What a name in a level must stand for.
enum class Referent : std::uint8_t { button, model, audio };

/// A component's setting that is such a name.
struct Reference {
  std::string setting;
  Referent referent;
};

struct ComponentDefinition {
  std::string name;
  std::string type;
  std::string attach;
  std::vector<std::string> renamedFrom;
  Value::Map settings;
  std::vector<Binding> bindings;
  std::vector<Reference> references;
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
  std::string unattachableAs;  ///< What its actors are, if that keeps them from being attached: "a character".
  std::vector<ComponentDefinition> components;  ///< The root first, and parents before their children.
  std::vector<Field> fields;
  std::vector<Named> timers;
  std::vector<std::string> signals;
  std::vector<std::string> events;
  std::vector<std::string> tags;
  float health = 0;
  Audience replicatesHealth = Audience::none;
  bool destroyOnDeath = false;
  Presence overlaps = Presence::none;
  float lifeSpan = 0;
  std::vector<ColumnIndex> localWrites;  ///< Like a hook, it is inherited with `tickLocal`.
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
