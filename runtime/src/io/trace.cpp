#include "io/trace.hpp"

#include "actors/event_log.hpp"
#include "core/value_reader.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

Value reference(const ActorLabel& actor) { return actor.id ? Value(actor.text()) : Value(); }

Value lineFor(Step step, Name kind, const ActorLabel& actor) {
  Value line = Value::map({{"step", step.value}, {"event", kind.text()}});
  if (actor.id || !actor.name.empty()) line["actor"] = actor.text();
  if (!actor.actorClass.empty()) line["class"] = actor.actorClass.text();
  return line;
}

}  // namespace

Value traceLine(Step step, const Event& happened) {
  Value line = lineFor(step, happened.kind, happened.actor);
  if (happened.other.id) line["other"] = happened.other.text();
  if (happened.kind == event::endPlay || !happened.reason.empty()) line["reason"] = happened.reason.text();
  if (happened.kind == event::signal) line["signal"] = happened.signal.text();
  if (happened.kind == event::heal || happened.kind == event::damage) line["amount"] = happened.amount;
  if (happened.kind == event::damage) {
    line["type"] = happened.type.text();
    line["instigator"] = reference(happened.instigator);
    line["causer"] = reference(happened.causer);
  }
  for (const Value::Member& member : membersIn(happened.detail)) line[member.key] = member.value;
  if (happened.count > 1) line["count"] = happened.count;
  if (happened.kind == event::hit) {
    line["point"] = happened.point;
    line["normal"] = happened.normal;
  }
  return line;
}

std::string warningText(Step step, const Event& warning) {
  return fmt::format("step {}: {}: {}{}", step.value, warning.kind, warning.reason,
                     warning.count > 1 ? fmt::format(" (and {} more of this class)", warning.count - 1) : "");
}

void traceEvents(const World& world, OutputFile& file) {
  for (const Event& happened : world.events()) file.write(toJson(traceLine(world.now(), happened)) + '\n');
}

bool traceActor(const World& world, std::string_view label, OutputFile& file) {
  const Location found = Internals::of(world).actors.labelled(label);
  if (!found) return false;
  const Actor actor = found.actor();
  Value line = lineFor(world.now(), "watch", labelOf(found));
  line["position"] = actor.position();
  line["rotation"] = actor.rotation();
  line["velocity"] = actor.velocity();
  line["health"] = actor.maxHealth() > 0 ? Value(actor.health()) : Value();
  file.write(toJson(line) + '\n');
  return true;
}

}  // namespace troupe::detail
