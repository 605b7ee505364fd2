#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

class Timers;
using TimerName = PartName<Timers>;

/// Named countdowns. A name that is not one of its slots throws.
class Timers : public detail::Part<Timers> {
 public:
  struct Settings {
    std::vector<Declared> slots;
    /// After all slots have advanced, by ascending slot. A repeating timer is already rearmed.
    Callback<void(TimerName slot)> onFire;
  };
  static constexpr std::string_view type = "timers";
  using Part::Part;

  /// Starts or restarts a timer. It takes at least one step.
  void start(TimerName slot, float seconds, bool repeat = false);
  /// A timer that has fired in this step is still reported.
  void stop(TimerName slot);
  /// Seconds until it fires; 0 if it is not running.
  float remaining(TimerName slot) const;
  /// Whether it fired in the last step.
  bool fired(TimerName slot) const;
  /// Stops all, without a callback.
  void reset();

 protected:
  /// Advances every running timer.
  void step();

 private:
  friend struct detail::RulesOf<Timers>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
  auto clocks() const;
  std::size_t indexOf(TimerName slot) const;
};

}  // namespace troupe
