// What helps to find a fault in a hook: logs, debug lines, and what a debugger or a crash shows.
#include "world/debugging.hpp"

#include "world/simulation.hpp"

namespace troupe {
namespace {

/// Null in a hook of the game.
detail::Location runningActor(const detail::Simulation& world) {
  const detail::RunningHook* running = world.hooks.running;
  return running != nullptr ? running->actor : detail::Location{};
}

}  // namespace

bool Context::isWatched() const {
  const detail::Simulation& world = simulation();
  return !world.inboxes.muted && (world.events.keeping || world.inboxes.areRead());
}

void Context::logValues(std::span<const Value> parts) {
  std::string text;
  for (const Value& part : parts) text += part.asText() != nullptr ? *part.asText() : toJson(part);
  text = detail::asValidUtf8(text);
  const detail::Location actor = runningActor(simulation());
  simulation().events.note(detail::event::log, actor, [&] { return Value::map({{"text", text}}); });
  simulation().inboxes.post([&](detail::FrameInbox& inbox) {
    inbox.logs.push_back(actor ? fmt::format("{}: {}", labelOf(actor).text(), text) : text);
  });
}

// Whether anyone watches must not decide whether a step fails, so a line that is not finite is only left out.
void Context::debugLine(Vec3 from, Vec3 to, Color color, float seconds) {
  using detail::faultsIn;
  if (!isWatched() || (faultsIn(from) | faultsIn(to) | faultsIn(color) | faultsIn(seconds)) != 0) return;
  simulation().events.note(detail::event::line, runningActor(simulation()),
                           [&] { return Value::map({{"from", from}, {"to", to}}); });
  simulation().inboxes.post([&](detail::FrameInbox& inbox) { inbox.lines.push_back({from, to, color, seconds}); });
}

std::string_view detail::describeRunningHook(std::span<char> buffer) {
  const ActorTable* local = LocalTicks::runningOnThisThread;
  const Simulation* world = local != nullptr ? &local->simulation() : Simulation::busyOnThisThread;
  if (world == nullptr) return {};
  char* end = buffer.data();
  const auto say = [&]<class... Args>(fmt::format_string<const Args&...> format, const Args&... args) {
    end = fmt::format_to_n(end, static_cast<std::size_t>(buffer.data() + buffer.size() - end), format, args...).out;
  };
  say("step {}", world->timeline.now().value);
  if (local != nullptr) {
    say(", in tickLocal of {}", local->name());
  } else if (const RunningHook* running = world->hooks.running) {
    const Location actor = running->actor;
    say(", in {} of {}", running->hook, actor ? std::string_view(actor.table->name()) : "the game");
    if (actor && actor.row < actor.table->size()) {
      const Name name = actor.get(ActorColumns::name);
      name.empty() ? say("#{}", actor.id().value) : say(" \"{}\"", name);
    }
  }
  return {buffer.data(), end};
}

}  // namespace troupe

const char* troupeActorText(const troupe::Actor* actor) {
  using namespace troupe::detail;
  thread_local std::string text;
  try {
    const Location at = Location::of(*actor);
    const Encoder encoder = at.table->simulation().actors.encoder();
    text = at.table->name() + " {";
    for (const Section section : {Section::actor, Section::props, Section::state}) {
      for (const troupe::Value::Member& field : encoder.encodeSection(*at.table, section, at.row))
        text += fmt::format("\n  {} = {}", field.key, toJson(field.value));
    }
    text += "\n}";
  } catch (const troupe::Error&) {
    text = actor->id() ? fmt::format("the actor #{}, which is gone", actor->id().value) : "a null handle";
  }
  return text.c_str();
}
