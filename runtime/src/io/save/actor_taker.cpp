#include "io/save/actor_taker.hpp"

namespace troupe::detail {
namespace {

void setFloats(Value& list, const auto& floats) {
  withMembers(floats, [item = list.asList()->begin()](auto... members) mutable { ((*item++ = members), ...); });
}

}  // namespace

ActorTaker::ActorTaker(ActorTable& table, const Encoder& encoder)
    : next_{&table, 0}, encoder_(&encoder), value_(encoder.encodeSection(table, Section::actor, 0)) {
  value_.asMap()->insert(value_.asMap()->begin() + 2, {"class", table.name()});
  value_["props"] = encoder.encodeSection(table, Section::props, 0);
  value_["state"] = encoder.encodeSection(table, Section::state, 0);
  for (const Components::Entry& component : table.components().all()) {
    if (!component.spatial) break;
    value_["components"][component.name.text()] = Value::map({{"position", Vec3{}}, {"rotation", Quat{}}});
  }
  value_["runtime"] = encoder.encodeSection(table, Section::runtime, 0);
  for (const Field& field : table.fields()) places_.push_back(findPlace(field));
}

Value* ActorTaker::findPlace(const Field& field) {
  switch (field.section) {
    case Section::actor: return &value_[field.name];
    case Section::props: return &value_["props"][field.name];
    case Section::state: return &value_["state"][field.name];
    case Section::runtime: return &value_["runtime"][field.name];
    default: return nullptr;
  }
}

const Value& ActorTaker::take() {
  for (std::uint32_t index = 0; index < places_.size() && next_.row > 0; ++index) {
    const ColumnIndex column{index};
    if (places_[index] != nullptr && differsFromRowBefore(column)) placeOf(column) = encode(column);
  }
  if (next_.get(ActorColumns::name).empty()) placeOf(ActorColumns::name) = nullptr;
  for (const ColumnIndex column : {ActorColumns::health, ActorColumns::maxHealth})
    placeOf(column) = next_.get(ActorColumns::maxHealth) == 0 ? Value() : encode(column);
  takeComponents();
  ++next_.row;
  return value_;
}

void ActorTaker::takeComponents() {
  Value::Map& components = *value_["components"].asMap();
  for (std::size_t index = 0; index < components.size(); ++index) {
    const Transform where = next_.transformOf(index);
    setFloats(components[index].value["position"], where.position);
    setFloats(components[index].value["rotation"], where.rotation);
  }
}

bool ActorTaker::differsFromRowBefore(ColumnIndex index) const {
  const ColumnArrays& column = next_.table->column(index);
  for (std::size_t lane = 0; lane < column.lanes; ++lane) {
    if (std::memcmp(column.at(next_.row, lane), column.at(next_.row - 1, lane), column.width) != 0) return true;
  }
  return false;
}

}  // namespace troupe::detail
