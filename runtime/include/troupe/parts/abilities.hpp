#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

class Abilities;
using AbilityName = PartName<Abilities>;

/// Whose cooldowns they are: a seat's or an actor's. Seats come before actors.
struct AbilityOwner {
  AbilityOwner(Seat owner) : seat(owner) {}
  template <std::convertible_to<ActorId> Handle>
  AbilityOwner(const Handle& owner) : actor(owner) {}

  ActorId actor;
  std::optional<Seat> seat;
  auto operator<=>(const AbilityOwner&) const = default;
};

/// Cooldowns and charges. Every owner starts with all charges, and gets back one at a time. A destroyed actor is
/// forgotten. A name that is not one of its abilities throws.
class Abilities : public detail::Part<Abilities> {
 public:
  struct Ability {
    Declared name;
    float cooldown = 1;  ///< Seconds for one charge to return.
    int charges = 1;
  };
  struct Settings {
    int owners = 8;  ///< There is room for this many to be waiting for every ability at once.
    std::vector<Ability> abilities;
    Callback<void(AbilityOwner owner, AbilityName ability)> onUse;
    /// After all charges of the step have returned, by owner and then ability.
    Callback<void(AbilityOwner owner, AbilityName ability)> onCharge;
  };
  static constexpr std::string_view type = "abilities";
  using Part::Part;

  /// Spends a charge, or returns false if there is none. Throws if there is no room for another owner.
  bool use(AbilityOwner owner, AbilityName ability);
  /// The charges that the owner has.
  int charges(AbilityOwner owner, AbilityName ability) const;
  bool ready(AbilityOwner owner, AbilityName ability) const { return charges(owner, ability) > 0; }
  /// Seconds until the next charge returns; 0 if none is missing.
  float remaining(AbilityOwner owner, AbilityName ability) const;
  /// Gives everyone all charges, without a callback.
  void reset();

 protected:
  /// Advances every cooldown.
  void step();

 private:
  friend struct detail::RulesOf<Abilities>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
  auto cooldowns() const;
  std::uint8_t indexOf(AbilityName ability) const;
};

}  // namespace troupe
