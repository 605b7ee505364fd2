// The members of Queries and Context that are about seats and the game's own fields.
#include <troupe/world/context.hpp>

#include "actors/choices.hpp"
#include "state/decoder.hpp"
#include "state/encoder.hpp"
#include "world/simulation.hpp"

namespace troupe {

using detail::SeatColumns;

namespace {

void requireChoices(const detail::Field& field, std::byte* packed, const detail::Actors& actors) {
  if (const std::string fault = settleChoices(field.type, packed, actors); !fault.empty())
    throw Error(fmt::format("{} was given {}", field.name, fault));
}

void addCue(detail::Simulation& world, Cue cue) {
  const detail::Location source = world.hooks.running != nullptr ? world.hooks.running->actor : detail::Location{};
  if (source && source.row < source.table->size()) cue.source = source.id();
  if (world.timeline.phase != Phase::client) return world.cues.add(std::move(cue));
  world.inboxes.post([&](detail::FrameInbox& inbox) { inbox.cues.push_back(cue); });
}

}  // namespace

List<Seat, maxSeats> Queries::seats() const { return simulation_->seats.joined(); }

bool Queries::hasJoined(Seat seat) const { return simulation_->seats.hasJoined(seat); }

ActorId Queries::pawnId(Seat seat) const {
  return hasJoined(seat) ? simulation_->seats.pawns()[rowOf(seat)] : ActorId{};
}

std::optional<Seat> Queries::seatOf(ActorId actor) const { return simulation_->seats.seatOf(actor); }

Button Queries::button(Seat seat, Name name) const {
  const auto column = detail::buttonNamed(inputs().fields(), name.text());
  if (!column) throw Error(detail::unknownButton(inputs().fields(), name.text()));
  return input(seat, Input<Button>{*column});
}

Actor Queries::camera(Seat seat) const {
  return hasJoined(seat) ? find(simulation_->seats.table.get(SeatColumns::camera, rowOf(seat))) : Actor();
}

detail::Row Queries::rowOf(Seat seat) const { return simulation_->seats.rowOf(seat); }

const detail::Table& Queries::inputs() const { return simulation_->seats.input; }

detail::Table& Queries::globals(detail::Module module) const { return simulation_->globals[module]; }

detail::Table& Queries::seatFields(detail::Module module) const { return simulation_->seats.fields[module]; }

void Context::failNotFinite(std::string_view what) {
  throw Error(fmt::format("{} was given a NaN or an infinity", what));
}

bool Context::possess(Seat seat, const Actor& actor) {
  const detail::Row row = rowOf(seat);
  if (actor.id() && (!actor.alive() || seatOf(actor).value_or(seat) != seat)) return false;
  simulation().seats.table.set(SeatColumns::pawn, row, actor.id());
  return true;
}

void Context::setCamera(Seat seat, ActorId actor) {
  simulation().seats.table.set(SeatColumns::camera, rowOf(seat), find(actor).id());
}

Hud Context::hud(Seat seat) { return {simulation().seats.table, rowOf(seat), now(), stepRate()}; }

void Context::writeChoices(detail::Table& table, detail::ColumnIndex column, detail::Row row, std::byte* packed) {
  requireChoices(table.field(column), packed, simulation().actors);
  table.write(column, row, packed);
}

void Context::sendPacked(Seat seat, Name name, std::byte* packed) {
  rowOf(seat);
  detail::Simulation& world = simulation();
  const auto* declared = findByName<detail::Field>(game().rules(detail::Module::game).messages, name.text());
  requireChoices(*declared, packed, world.actors);
  const auto data = [&] { return world.actors.encoder().encode(declared->type, packed); };
  if (world.cues.isWanted()) world.cues.add({declared->name, {}, data()}, seat);
  world.events.note(detail::event::sent, {},
                    [&] { return Value::map({{"seat", seat.index}, {"name", declared->name}, {"data", data()}}); });
}

Transform Context::pawnPlace(Seat seat) { return simulation().players.pawnPlace(seat); }

void Context::respawn(const Actor& actor, const Transform& place) {
  if (!actor.alive()) return;
  const auto at = detail::Location::of(actor);
  at.actor().teleport(place.position, place.rotation);
  simulation().features.placed(at);
  const auto stop = [](Actor each) {
    each.setVelocity({});
    if (each.angularVelocity() != Vec3{}) each.setAngularVelocity({});
  };
  stop(actor);
  for (const ActorId each : simulation().joints.hangingFrom(at)) stop(find(each));
  revive(actor);
  simulation().overlaps.restart(actor);
  simulation().events.add(detail::event::respawn, at);
}

void Context::cuePacked(Name name, Vec3 position, std::byte* packed) {
  if (detail::faultsIn(position) != 0) failNotFinite("a cue");
  detail::Simulation& world = simulation();
  const auto* declared = findByName<detail::Field>(game().rules(detail::Module::game).cues, name.text());
  requireChoices(*declared, packed, world.actors);
  if (world.cues.isWanted())
    addCue(world, {declared->name, position, world.actors.encoder().encode(declared->type, packed)});
}

void Context::cue(Name name, Vec3 position) {
  if (detail::faultsIn(position) != 0) failNotFinite("a cue");
  const Name kept = simulation().state.lexicon().intern(name);
  if (simulation().cues.isWanted()) addCue(simulation(), {kept, position});
}

}  // namespace troupe
