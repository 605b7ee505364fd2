// How a fault in a hook becomes a message that names the step, the actor, and the hook or field.
#include "world/failures.hpp"

#include "state/encoder.hpp"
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

std::string notFinite(const ActorRows& table, Row row, ColumnIndex column) {
  return fmt::format("{} of {} was given a NaN or an infinity", table.field(column).name, describeActor(table, row));
}

}  // namespace

std::string currentCause() {
  try {
    throw;
  } catch (const StepError&) {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  } catch (...) {
    return "something that is not a std::exception was thrown";
  }
}

void ActorRows::failInHook(Row row, std::string_view hook) const {
  const std::string cause = currentCause();
  throw StepError(simulation().timeline.now(), fmt::format("in {} of {}: {}", hook, describeActor(*this, row), cause));
}

void ActorRows::failNotFinite(Rows rows, std::span<const ColumnIndex> columns) const {
  const Encoder encoder(lexicon(), [](ActorId /*id*/) { return std::string(); });
  for (Row row = rows.first; row < rows.end; ++row) {
    for (const ColumnIndex column : columns) {
      if (!isFinite(encoder.encode(*this, column, row))) throw Error(notFinite(*this, row, column));
    }
  }
  throw Error(fmt::format("a field of {} was given a NaN or an infinity", name()));
}

void HookCalls::failInGame(std::string_view name) const {
  const std::string cause = currentCause();
  throw StepError(context_->now(), fmt::format("in {} of the game: {}", name, cause));
}

void HookCalls::failTooDeep() { throw Error(fmt::format("hooks set each other off more than {} deep", maxDepth)); }

}  // namespace detail

void Actor::failGone(ActorId id) {
  if (!id) throw Error("a null actor handle was used; test it first, as in `if (actor)`");
  throw Error(fmt::format("actor #{} was used after it had gone; test `alive()` first", id.value));
}

void Actor::failNotFinite(detail::ActorRows& table, detail::Row row, detail::ColumnIndex column) {
  throw Error(detail::notFinite(table, row, column));
}

}  // namespace troupe
