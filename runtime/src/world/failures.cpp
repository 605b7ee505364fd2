// How a fault in a hook becomes a message that names the step, the actor, and the hook or field.

#include "actors/choices.hpp"
#include "state/encoder.hpp"
#include "state/leaves.hpp"
#include "world/simulation.hpp"

namespace troupe {
namespace detail {
namespace {

std::string describeActor(const ActorRows& table, Row row) {
  const ActorLabel label{table.get(ActorColumns::id, row), table.name(), table.get(ActorColumns::name, row)};
  return label.name.empty() ? label.text() : fmt::format("{} {}", table.name(), inQuotes(label.name.text()));
}

bool isFinite(const Value& value) {
  if (const auto* real = value.asReal()) return std::isfinite(real->narrow);
  if (const auto* items = value.asList()) return std::ranges::all_of(*items, isFinite);
  const auto* members = value.asMap();
  return members == nullptr || std::ranges::all_of(*members, isFinite, &Value::Member::value);
}

std::string wasGiven(const ActorRows& table, Row row, ColumnIndex column, std::string_view what) {
  return fmt::format("{} of {} was given {}", table.field(column).name, describeActor(table, row), what);
}

std::string notFinite(const ActorRows& table, Row row, ColumnIndex column) {
  return wasGiven(table, row, column, "a NaN or an infinity");
}

}  // namespace

void ActorRows::failInHook(Row row, std::string_view hook) const {
  const std::string cause = currentCause();
  throw StepError(simulation().timeline.now(), fmt::format("in {} of {}: {}", hook, describeActor(*this, row), cause));
}

void ActorRows::requireFinite(Rows rows) const {
  const Encoder encoder(lexicon());
  for (Row row = rows.first; row < rows.end; ++row) {
    for (const ColumnIndex column : info().definition().localWrites) {
      if (!isFinite(encoder.encode(*this, column, row))) throw Error(notFinite(*this, row, column));
    }
  }
}

void ActorRows::writeChoices(ColumnIndex column, Row row, std::byte* packed) {
  if (const std::string fault = settleChoices(field(column).type, packed, simulation().actors); !fault.empty())
    throw Error(wasGiven(*this, row, column, fault));
  write(column, row, packed);
}

void ActorRows::checkChoices(ColumnIndex index, Rows rows) {
  const Type& type = field(index).type;
  if (!canHold(type, {Kind::enumeration, Kind::actorClass}) && !canHoldRows(type)) return;
  if (type.kind == Kind::enumeration && !type.optional) {  // The usual case, in a loop that is vectorised.
    std::uint8_t most = 0;
    for (const std::uint8_t value : array(Column<std::uint8_t>(index)).subspan(rows.first, rows.end - rows.first))
      most = std::max(most, value);
    if (most < type.values.size()) return;
  }
  for (Row row = rows.first; row < rows.end; ++row) {
    if (const std::string fault = settleChoices(type, column(index).at(row), simulation().actors); !fault.empty())
      throw Error(wasGiven(*this, row, index, fault));
  }
}

}  // namespace detail

void Actor::failGone(ActorId id) {
  if (!id) throw Error("a null actor handle was used; test it first, as in `if (actor)`");
  throw Error(fmt::format("actor #{} was used after it had gone; test `alive()` first", id.value));
}

void Actor::failReadOnly() {
  throw Error("an actor can be changed only in a hook or in World::edit; a host submits a command");
}

void Actor::failNotFinite(detail::ActorRows& table, detail::Row row, detail::ColumnIndex column) {
  throw Error(detail::notFinite(table, row, column));
}

}  // namespace troupe
