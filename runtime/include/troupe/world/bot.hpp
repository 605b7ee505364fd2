#pragma once

#include <any>
#include <troupe/core/error.hpp>
#include <troupe/core/random.hpp>
#include <troupe/world/command.hpp>
#include <troupe/world/context.hpp>

namespace troupe {

class World;

/// The world as the hook `playBot` sees it, between two steps. It can read the world, and work its seat's inputs.
class BotContext : public Queries {
 public:
  BotContext(detail::Simulation& simulation, Seat seat, std::uint64_t seed);

  /// The seat that it plays.
  Seat seat() const { return seat_; }
  /// Its own random numbers.
  Rng& rng() { return rng_; }
  /// What it remembers from step to step: one object of any type, which begins as `T{}`. It is not state.
  template <class T>
  T& memory() {
    return memory_.has_value() ? std::any_cast<T&>(memory_) : memory_.emplace<T>();
  }

  /// Each input keeps its value until it is set again.
  template <class T>
  void set(Input<T> key, const std::type_identity_t<T>& value) {
    if (detail::faultsIn(value) != 0) throw Error("an input was given a NaN or an infinity");
    setPacked(key.column, detail::packedBytes(value, globals(detail::Module::game).lexicon()).data());
  }
  void hold(Input<Button> button, bool down = true);
  /// Makes a button pressed for one step.
  void press(Input<Button> button);
  /// Sends one of the game's messages.
  template <class M>
  void send(const M& message) {
    if (detail::faultsIn(message) != 0) throw Error("a message was given a NaN or an infinity");
    sendPacked(messageNameOf(&message), detail::packedBytes(message, globals(detail::Module::game).lexicon()).data());
  }

 private:
  friend class Bots;

  void setPacked(detail::ColumnIndex column, const std::byte* packed);
  void sendPacked(Name name, const std::byte* packed);
  void change(detail::ColumnIndex column, Value value, bool differs);
  void play(std::vector<Command>& commands, bool onlyChanges);

  Seat seat_;
  Rng rng_;
  bool onlyChanges_ = true;
  std::any memory_;
  Value::Map changes_;
  std::vector<Command> others_;
};

/// Plays some seats of a world, which must outlive it, with the game's `playBot`. Bots act only by commands, so a
/// replay of their play needs no bot.
class Bots {
 public:
  explicit Bots(World& world, std::uint64_t seed = 0);
  /// Bots that go on as those would, with the same memory and random numbers: to keep beside a snapshot.
  Bots(World& world, const Bots& others);

  /// The bot joins if its seat has not. Throws if the game has no such seat, or a bot has it already.
  void add(Seat seat);
  /// Has each bot play, and submits its commands for the next step. They last until the next call. If a bot throws,
  /// this throws a StepError.
  std::span<const Command> submitNext();

  /// The same without submitting, for a world that gets its inputs later. So they include what the seat has already.
  std::span<const Command> playNext();

 private:
  void play(bool onlyChanges);

  World* world_;
  std::uint64_t seed_;
  std::vector<BotContext> bots_;
  std::vector<Command> commands_;
};

}  // namespace troupe
