#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

class Turns;
using PhaseName = PartName<Turns>;

/// Seats that take turns, in rounds. A turn may have phases and a time limit.
class Turns : public detail::Part<Turns> {
 public:
  struct Settings {
    int seats = 2;
    std::vector<Declared> phases;
    float turnSeconds = 0;  ///< 0 is no limit.
    /// These three come in this order. One that a callback has already made out of date is left out.
    Callback<void(int round)> onRound;
    Callback<void(Seat seat)> onTurn;
    Callback<void(Seat seat, PhaseName phase)> onPhase;
    /// While it is still the seat's turn, which then passes unless the callback has ended it.
    Callback<void(Seat seat)> onTimeout;
  };
  static constexpr std::string_view type = "turns";
  using Part::Part;

  /// Begins round 1, with all the seats from 0 or with these in this order. Throws for none, or too many.
  void start();
  void start(std::span<const Seat> order);
  void start(std::initializer_list<Seat> order) { start(std::span(order)); }
  /// It is nobody's turn any more. Then the next three do nothing.
  void stop();
  /// Passes to the next seat, with a full clock.
  void endTurn();
  /// Leaves the clock running. After the last phase it ends the turn.
  void nextPhase();
  /// Does what stepping for that long would. After 1,000 timeouts for each seat it drops the rest, at a full clock.
  void elapse(float seconds);

  /// Whose turn it is, if anyone's.
  std::optional<Seat> current() const;
  bool isTurn(Seat seat) const { return current() == seat; }
  /// From 1; 0 before the start.
  int round() const;
  /// Empty if there are no phases, or it is nobody's turn.
  PhaseName phase() const;
  /// Seconds until the turn times out; 0 if it does not.
  float remaining() const;
  /// Goes back to before the start, without a callback.
  void reset();

 protected:
  /// Advances the clock.
  void step();

 private:
  friend struct detail::RulesOf<Turns>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
};

}  // namespace troupe
