#pragma once

#include "actors/actor_table.hpp"
#include "state/encoder.hpp"

namespace troupe::detail {

/// Gives the actors of one table as a save has them. It keeps the last one, and changes only the fields that differ.
class ActorTaker {
 public:
  ActorTaker(ActorTable& table, const Encoder& encoder) : next_{&table, 0}, encoder_(&encoder) {
    value_ = encoder.encodeSection(table, Section::actor, 0);
    value_.asMap()->insert(value_.asMap()->begin() + 2, {"class", table.name()});
    value_["props"] = encoder.encodeSection(table, Section::props, 0);
    value_["state"] = encoder.encodeSection(table, Section::state, 0);
    for (const Components::Entry& component : table.components().all()) {
      if (component.spatial)
        value_["components"][component.name.text()] = Value::map({{"position", Vec3{}}, {"rotation", Quat{}}});
    }
    value_["runtime"] = encoder.encodeSection(table, Section::runtime, 0);
    for (const Field& field : table.fields()) {
      constexpr std::array<std::string_view, 4> keys{"", "props", "state", "runtime"};  // By Section.
      if (field.section == Section::cosmetic) {
        places_.push_back(nullptr);
      } else {
        places_.push_back(&(field.section == Section::actor
                                ? value_
                                : value_[keys.at(static_cast<std::size_t>(field.section))])[field.name]);
      }
    }
  }

  bool isDone() const { return next_.row == next_.table->size(); }
  ActorId nextId() const { return next_.id(); }

  const Value& take() {
    for (std::uint32_t index = 0; index < places_.size() && next_.row > 0; ++index) {
      if (places_[index] != nullptr && differs(ColumnIndex{index})) *places_[index] = encode(ColumnIndex{index});
    }
    if (next_.get(ActorColumns::name).empty()) placeOf(ActorColumns::name) = nullptr;
    for (const ColumnIndex column : {ActorColumns::health, ActorColumns::maxHealth})
      placeOf(column) = next_.get(ActorColumns::maxHealth) == 0 ? Value() : encode(column);
    for (std::size_t index = 0; Value::Member & component : *value_["components"].asMap()) {
      const Transform where = next_.transformOf(index++);
      setFloats((*component.value.asMap())[0].value, where.position);
      setFloats((*component.value.asMap())[1].value, where.rotation);
    }
    ++next_.row;
    return value_;
  }

 private:
  static void setFloats(Value& list, const auto& floats) {
    withMembers(floats, [item = list.asList()->begin()](auto... members) mutable { ((*item++ = members), ...); });
  }

  Value& placeOf(ColumnIndex column) { return *places_[static_cast<std::size_t>(column)]; }
  Value encode(ColumnIndex column) const { return encoder_->encode(*next_.table, column, next_.row); }

  /// From the row before.
  bool differs(ColumnIndex index) const {
    const ColumnArrays& column = next_.table->column(index);
    for (std::size_t lane = 0; lane < column.lanes; ++lane) {
      if (std::memcmp(column.at(next_.row, lane), column.at(next_.row - 1, lane), column.width) != 0) return true;
    }
    return false;
  }

  Location next_;
  const Encoder* encoder_;
  Value value_;
  std::vector<Value*> places_;  ///< Within that, for each column.
};

}  // namespace troupe::detail
