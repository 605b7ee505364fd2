#include "physics/contacts/contact.hpp"

namespace troupe::detail {
namespace {

std::vector<Field> contactFields() {
  const Type vector(Kind::vec3);
  const Type number(Kind::float32);
  const Type point = Type::structure({{"place", vector}, {"level", number}, {"impulse", number}});
  return {{"first", Type::actor()},  {"firstShape", Type(Kind::name)},
          {"second", Type::actor()}, {"secondShape", Type(Kind::name)},
          {"position", vector},      {"rotation", Type(Kind::quat)},
          {"normal", vector},        {"points", Type::list(point, Contact{}.points.size())},
          {"friction", vector},      {"turningFriction", vector},
          {"impulse", number},       {"met", Type(Kind::int64)}};
}

/// As far as that matters to keep the next step finite.
bool isPlausible(const Contact& contact) {
  const auto isNear = [](const ContactPoint& point) {
    return length(point.place) < 10 * maxReach && std::abs(point.level) < 1000 * maxReach;
  };
  return (contact.count == 0 || lengthSquared(contact.normal) < 2) && std::ranges::all_of(pointsOf(contact), isNear);
}

}  // namespace

ContactTables::ContactTables(Lexicon& lexicon)
    : awake("runtime.contacts", contactFields(), lexicon),
      resting("runtime.restingContacts", contactFields(), lexicon) {}

std::string_view ContactTables::findFault() const {
  if (!std::ranges::is_sorted(awake, {}, keysOf) || !std::ranges::all_of(awake, isPlausible)) return awake.name();
  return std::ranges::all_of(resting, isPlausible) ? std::string_view() : resting.name();
}

}  // namespace troupe::detail
