#pragma once

#include "actors/event_log.hpp"
#include "actors/feature.hpp"
#include "actors/hooks/hook_calls.hpp"

namespace troupe::detail {

/// The signals that a class takes, and the events that a connection can start from, built-in ones included.
bool takesSignal(const ClassDefinition& definition, std::string_view signal);
std::vector<std::string_view> signalsOf(const ClassDefinition& definition);
std::vector<std::string_view> connectableEventsOf(const ClassDefinition& definition);

/// Why a class refuses a signal that it does not take.
std::string unknownSignal(const ClassDefinition& definition, std::string_view signal);

/// Delivers signals, and owns the connections that turn events into them.
class Signals final : public Feature {
 public:
  struct Wire {
    ActorId from;
    NameId event;
    ActorId to;
    NameId signal;
  };

  Signals(State& state, Actors& actors, EventLog& events, HookCalls& hooks);

  /// Adds connections after those that there are.
  void connect(std::span<const Wire> wires);
  void release(std::span<const ActorId> gone) override;

  /// Delivers a signal to a living actor. Throws if its class does not take it.
  void send(Location target, Name signal);
  /// Delivers the signals that are connected to an event.
  void relay(Location sender, Name event);
  /// Reports one of the class's own events, and relays it.
  void emit(Location sender, Name event, ActorId other);

  std::string_view findFault() override {
    return std::ranges::is_sorted(wires_, {}, &Wire::from) ? std::string_view() : wires_.name();
  }

 private:
  static constexpr int maxChain = 64;

  Actors* actors_;
  EventLog* events_;
  HookCalls* hooks_;
  Records<Wire> wires_;  ///< By sender, and then in the order given.
  MarkReader wiresReader_ = wires_.addReader();
  std::vector<std::pair<ActorId, ActorId>> senders_;  ///< At least each receiver with each of its senders, ascending.
  std::vector<ActorId> ends_;                         ///< The senders whose connections may end.
  std::vector<Row> loose_;
  int depth_ = 0;
};

}  // namespace troupe::detail
