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

}  // namespace

ContactTables::ContactTables(Lexicon& lexicon)
    : awake("runtime.contacts", contactFields(), lexicon),
      resting("runtime.restingContacts", contactFields(), lexicon) {}

std::string_view ContactTables::findFault() const {
  return std::ranges::is_sorted(awake, {}, keysOf) ? std::string_view() : awake.name();
}

}  // namespace troupe::detail
