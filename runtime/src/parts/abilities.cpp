#include <troupe/parts/abilities.hpp>

#include "parts/declarations.hpp"

namespace troupe {
namespace {

using namespace detail;

/// An ability of which an owner lacks charges.
struct Cooldown {
  ActorId actor;
  std::optional<std::int32_t> seat;
  std::uint8_t ability = 0;
  std::int32_t spent = 0;
  std::int64_t remaining = 0;  ///< Steps until the next charge.
  bool returned = false;       ///< A charge has returned, and is yet to be reported.

  auto key() const { return std::tuple(actor, seat, ability); }
  AbilityOwner owner() const { return seat ? AbilityOwner(Seat{*seat}) : AbilityOwner(actor); }
};

constexpr auto membersOf(const Cooldown* /*type*/) {
  using C = Cooldown;
  return std::tuple{&C::actor, &C::seat, &C::ability, &C::spent, &C::remaining, &C::returned};
}

/// The owner's cooldown, which is empty if the list has none, and where it is or belongs.
struct FoundCooldown {
  FoundCooldown(const PackedList<Cooldown>& all, AbilityOwner owner, std::uint8_t ability)
      : cooldown{owner.actor, owner.seat ? std::optional(owner.seat->index) : std::nullopt, ability},
        index(all.lowerBound(cooldown.key(), &Cooldown::key)),
        listed(index < all.size() && all[index].key() == cooldown.key()) {
    if (listed) cooldown = all[index];
  }

  Cooldown cooldown;
  std::size_t index;
  bool listed;
};

}  // namespace

Type Abilities::describe(const Settings& settings) {
  for (const Ability& ability : settings.abilities) {
    requireAmount(ability.cooldown, "\"cooldown\"");
    settingWithin("charges", ability.charges, 1);
  }
  const Type cooldown = Type::structure({{"actor", Type::actor()},
                                         {"seat", Type(Kind::int32).orNull()},
                                         {"ability", Type::enumeration(namesIn("abilities", settings.abilities))},
                                         {"spent", Type(Kind::int32)},
                                         {"remaining", Type(Kind::int64)},
                                         {"returned", Type(Kind::boolean)}});
  const std::size_t room = settingWithin("owners", settings.owners, 0, 100'000) * settings.abilities.size();
  return Type::structure({{"cooldowns", Type::list(cooldown, room)}});
}

auto Abilities::cooldowns() const { return PackedList<Cooldown>(Slice(site())[0]); }

std::uint8_t Abilities::indexOf(AbilityName ability) const {
  return static_cast<std::uint8_t>(indexOfDeclared(site(), "ability", settings().abilities, ability));
}

std::string Abilities::accept() const {
  for (const Cooldown cooldown : itemsOf(cooldowns())) {
    if (cooldown.seat.has_value() == static_cast<bool>(cooldown.actor)) return "a cooldown needs a seat or an actor";
    if (cooldown.spent < 0 || cooldown.remaining < 0 || (cooldown.spent == 0) != (cooldown.remaining == 0))
      return "a cooldown needs spent and remaining that are both 0, or both more";
  }
  // An ability may have fewer charges by now.
  cooldowns().update([&](Cooldown& cooldown) {
    cooldown.spent = std::min(cooldown.spent, settings().abilities[cooldown.ability].charges);
    return true;
  });
  return cooldowns().sortBy(&Cooldown::key) ? "" : "cooldowns has one twice";
}

bool Abilities::use(AbilityOwner owner, AbilityName ability) {
  if (!owner.seat && !owner.actor) misuse(site(), "use needs an owner");
  auto [cooldown, index, listed] = FoundCooldown(cooldowns(), owner, indexOf(ability));
  const Ability& declared = settings().abilities[cooldown.ability];
  if (cooldown.spent == declared.charges) return false;
  if (cooldown.spent++ == 0) cooldown.remaining = stepsOf(site(), declared.cooldown);
  if (!listed) cooldowns().requireRoom("owners");
  listed ? cooldowns().set(index, cooldown) : cooldowns().insert(index, cooldown);
  settings().onUse(site(), owner, declared.name.name());
  return true;
}

int Abilities::charges(AbilityOwner owner, AbilityName ability) const {
  const Cooldown cooldown = FoundCooldown(cooldowns(), owner, indexOf(ability)).cooldown;
  return settings().abilities[cooldown.ability].charges - cooldown.spent;
}

float Abilities::remaining(AbilityOwner owner, AbilityName ability) const {
  return secondsOf(site(), FoundCooldown(cooldowns(), owner, indexOf(ability)).cooldown.remaining);
}

void Abilities::reset() { resetPart(site()); }

void Abilities::step() {
  const auto all = cooldowns();
  const auto hasOwner = [&](const Cooldown& of) { return !of.actor || site().host->actors->alive(of.actor); };
  all.update([&](Cooldown& cooldown) {
    if (!hasOwner(cooldown)) return false;
    if (cooldown.spent == 0 || --cooldown.remaining > 0) return cooldown.spent > 0;
    if (--cooldown.spent > 0) cooldown.remaining = stepsOf(site(), settings().abilities[cooldown.ability].cooldown);
    return cooldown.returned = true;
  });
  // A callback can only add cooldowns, which have nothing to report, or remove all.
  for (std::size_t index = 0; index < all.size();) {
    Cooldown cooldown = all[index];
    if (!std::exchange(cooldown.returned, false)) {
      ++index;
      continue;
    }
    cooldown.spent > 0 ? all.set(index, cooldown) : all.erase(index);
    const Name ability = settings().abilities[cooldown.ability].name.name();
    if (hasOwner(cooldown)) settings().onCharge(site(), cooldown.owner(), ability);
  }
}

}  // namespace troupe
