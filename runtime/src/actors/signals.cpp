#include "actors/signals.hpp"

namespace troupe::detail {

bool takesSignal(const ClassDefinition& definition, std::string_view signal) {
  return signal == Actor::Signals::destroy.text() ||
         std::ranges::find(definition.signals, signal) != definition.signals.end();
}

std::vector<std::string_view> signalsOf(const ClassDefinition& definition) {
  std::vector<std::string_view> signals(definition.signals.begin(), definition.signals.end());
  signals.push_back(Actor::Signals::destroy.text());
  return signals;
}

std::vector<std::string_view> connectableEventsOf(const ClassDefinition& definition) {
  std::vector<std::string_view> events(definition.events.begin(), definition.events.end());
  for (const Name kind :
       {event::beginOverlap, event::endOverlap, event::hit, event::interact, event::death, event::endPlay}) {
    events.push_back(kind.text());
  }
  return events;
}

std::string unknownSignal(const ClassDefinition& definition, std::string_view signal) {
  return fmt::format("{} has no signal {}{}", definition.name, inQuotes(signal),
                     suggestion(signal, signalsOf(definition)));
}

Signals::Signals(State& state, Actors& actors, EventLog& events, HookCalls& hooks)
    : actors_(&actors),
      events_(&events),
      hooks_(&hooks),
      wires_(
          "runtime.connections",
          {{"from", Type::actor()}, {"event", Type(Kind::name)}, {"to", Type::actor()}, {"signal", Type(Kind::name)}},
          state.lexicon()) {
  state.add(wires_);
}

void Signals::connect(std::span<const Wire> wires) {
  if (wires.empty()) return;
  std::vector<Wire> all(wires_.begin(), wires_.end());
  all.insert(all.end(), wires.begin(), wires.end());
  std::ranges::stable_sort(all, {}, &Wire::from);
  wires_.assign(all);
}

void Signals::release(std::span<const ActorId> gone) {
  if (wires_.empty()) return;
  if (wires_.written(wiresReader_)) {
    senders_.clear();
    for (const Wire& wire : wires_) senders_.emplace_back(wire.to, wire.from);
    std::ranges::sort(senders_);
    senders_.erase(std::ranges::unique(senders_).begin(), senders_.end());
  }
  ends_.assign(gone.begin(), gone.end());
  for (const ActorId actor : gone) {
    for (const auto& [to, from] : std::ranges::equal_range(senders_, actor, {}, [](auto pair) { return pair.first; }))
      ends_.push_back(from);
  }
  std::ranges::sort(ends_);
  ends_.erase(std::ranges::unique(ends_).begin(), ends_.end());

  loose_.clear();
  for (const ActorId sender : ends_) {
    for (const Wire& wire : std::ranges::equal_range(wires_, sender, {}, &Wire::from)) {
      if (std::ranges::binary_search(gone, sender) || std::ranges::binary_search(gone, wire.to))
        loose_.push_back(wires_.indexOf(&wire));
    }
  }
  wires_.remove(loose_);
  if (!loose_.empty()) wires_.written(wiresReader_);  // The senders that are left are still listed.
}

void Signals::send(Location target, Name signal) {
  const ClassDefinition& definition = target.table->definition();
  if (!takesSignal(definition, signal.text())) throw Error(unknownSignal(definition, signal.text()));
  const Nesting nesting(depth_);
  if (depth_ > maxChain) {
    throw Error(fmt::format("the signal \"{}\" to {} makes a chain of signals deeper than {}", signal,
                            labelOf(target).text(), maxChain));
  }
  if (Event* logged = events_->add(event::signal, target)) logged->signal = wires_.lexicon().intern(signal);
  if (signal == Actor::Signals::destroy) {
    target.actor().destroy();
  } else {
    hooks_->call(target, &Hooks::onSignal, signal);
  }
}

void Signals::relay(Location sender, Name event) {
  // Connections change only between hooks, so the range outlasts the deliveries.
  for (const Wire& wire : std::ranges::equal_range(wires_, sender.id(), {}, &Wire::from)) {
    if (wire.event != event.id()) continue;
    if (const Location target = actors_->living(wire.to)) send(target, wires_.lexicon().name(wire.signal));
  }
}

void Signals::emit(Location sender, Name event, ActorId other) {
  const ClassDefinition& definition = sender.table->definition();
  const auto declared = std::ranges::find(definition.events, event.text());
  if (declared == definition.events.end()) {
    throw Error(fmt::format("{} has no event {}; list it under events", definition.name, inQuotes(event.text())));
  }
  if (Event* logged = events_->add(*declared, sender)) logged->other = actors_->labelOf(other);
  relay(sender, event);
}

}  // namespace troupe::detail
