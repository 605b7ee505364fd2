#include "io/level/level_format.hpp"
#include "io/script/command_format.hpp"

namespace troupe::detail {
namespace {

/// Adds the keys of a command to a mapping.
struct CommandKeyWriter {
  Value& out;
  const WriteCollider& write;

  void operator()(Key<KeyKind::actor> key, const ActorRef& actor) const { out[key.name] = actor.text; }
  void operator()(Key<KeyKind::level> key, const std::shared_ptr<const Level>& level) const {
    out[key.name] = toValue(*level, write);
  }
  void operator()(Key<KeyKind::placedActor> key, const LevelActor& actor) const { out[key.name] = toValue(actor); }
  void operator()(Key<KeyKind::seat> key, Seat seat) const { out[key.name] = seat.index; }

  void operator()(Key<KeyKind::mapping> key, const Value& mapping) const {
    if (key.required || !mapping.isNull()) out[key.name] = mapping.isNull() ? Value::map({}) : mapping;
  }

  template <KeyKind kind, class T>
  void operator()(Key<kind> key, const std::optional<T>& value) const {
    if (value) (*this)(key, *value);
  }

  template <KeyKind kind, class T>
  void operator()(Key<kind> key, const T& value) const {
    out[key.name] = value;
  }
};

}  // namespace

Value toValue(Step step, const Command& command, const WriteCollider& write) {
  Value value = Value::map({{"step", step.value}, {"do", verbs[command.index()]}});
  std::visit([&](const auto& typed) { typed.forEachKey(typed, CommandKeyWriter{value, write}); }, command);
  return value;
}

}  // namespace troupe::detail
