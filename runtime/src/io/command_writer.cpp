#include "io/command_format.hpp"
#include "io/level_format.hpp"
#include "world/commands.hpp"

namespace troupe::detail {
namespace {

/// Adds the keys of a command to a mapping.
struct CommandWriter {
  Value& out;

  template <class T>
  void put(std::string_view key, const std::optional<T>& value) const {
    if (value) out[key] = *value;
  }

  void operator()(const command::Spawn& command) const { out["actor"] = toValue(command.actor); }
  void operator()(const command::Destroy& command) const { out["actor"] = command.actor.text; }
  void operator()(const command::Detach& command) const { out["actor"] = command.actor.text; }
  void operator()(const command::LoadLevel& command) const { out["level"] = toValue(*command.level); }
  void operator()(const command::UnloadLevel& /*command*/) const {}

  void operator()(const command::Teleport& command) const {
    out["actor"] = command.actor.text;
    out["position"] = command.position;
    put("rotation", command.rotation);
  }

  void operator()(const command::SetVelocity& command) const {
    out["actor"] = command.actor.text;
    out["velocity"] = command.velocity;
  }

  void operator()(const command::SetProps& command) const {
    out["actor"] = command.actor.text;
    out["props"] = command.props.isNull() ? Value::map({}) : command.props;
  }

  void operator()(const command::Damage& command) const {
    out["actor"] = command.actor.text;
    out["amount"] = command.amount;
    out["type"] = command.type;
  }

  void operator()(const command::Signal& command) const {
    out["actor"] = command.actor.text;
    out["signal"] = command.signal;
  }

  void operator()(const command::Attach& command) const {
    out["actor"] = command.actor.text;
    out["parent"] = command.parent.text;
    put("offset", command.offset);
    put("rotation", command.rotation);
    put("scale", command.scale);
  }

  void operator()(const command::Join& command) const { out["seat"] = command.seat.index; }
  void operator()(const command::Leave& command) const { out["seat"] = command.seat.index; }
  void operator()(const command::Elapse& command) const { out["seconds"] = command.seconds; }

  void operator()(const command::Input& command) const {
    out["seat"] = command.seat.index;
    out["set"] = command.set;
  }

  void operator()(const command::Press& command) const {
    out["seat"] = command.seat.index;
    out["button"] = command.button;
  }

  void operator()(const command::Message& command) const {
    out["seat"] = command.seat.index;
    out["name"] = command.name;
    if (!command.data.isNull()) out["data"] = command.data;
  }
};

}  // namespace

Value toValue(Step step, const Command& command) {
  Value value = Value::map({{"step", step.value}, {"do", verbs[command.index()]}});
  std::visit(CommandWriter{value}, command);
  return value;
}

}  // namespace troupe::detail
