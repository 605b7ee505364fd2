#include "view/replica.hpp"

#include "actors/refusal.hpp"

namespace troupe::detail {

void Replica::check(const FrameUpdate& update) const {
  if (!update.full && !lastNumber_)
    refuse("a client must start from a full frame, and frame {} is not one", update.number);
  if (!update.full && update.number != *lastNumber_ + 1) {
    refuse("frame {} does not follow frame {}; ask for a full one", update.number, *lastNumber_);
  }
  if (update.seat && update.seat->seat.index >= game_->seatCount()) {
    refuse("the frame is for seat {}, and the game has {}", update.seat->seat.index, game_->seatCount());
  }
  ActorId last;
  for (const ActorId id : update.despawns) {
    if (update.full || id <= last || !actors_->locate(id))
      refuse("the frame removes actor #{}, which is not there", id.value);
    last = id;
  }
  checkChanges(update);
  fields_->globals.check(update.globals);
  if (update.seat) fields_->seatState.check(update.seat->fields);
}

void Replica::checkChanges(const FrameUpdate& update) const {
  ActorId last;
  for (const FrameUpdate::Change& change : update.changes) {
    const std::uint64_t id = change.id.value;
    if (change.id <= std::exchange(last, change.id)) refuse("the frame has actor #{} out of order", id);
    const bool isThere =
        !update.full && actors_->locate(change.id) && !std::ranges::binary_search(update.despawns, change.id);
    if (change.actorClass.empty()) {
      if (!isThere) refuse("the frame changes actor #{}, which is not there", id);
    } else if (actors_->tableNamed(change.actorClass) == nullptr) {
      refuse("the frame has an actor of class {}, which this game lacks", inQuotes(change.actorClass.text()));
    } else if (isThere || !change.transform || !change.looks) {
      refuse("the frame adds actor #{}, which is not new or not whole", id);
    }
    const bool isNew = !change.actorClass.empty();
    fields_->of(isNew ? *actors_->tableNamed(change.actorClass) : *actors_->locate(change.id).table)
        .check(change.fields);
  }
}

void Replica::apply(FrameUpdate update) {
  lastNumber_ = update.number;
  timeline_->jumpTo(update.step);
  despawn(update.despawns);
  for (FrameUpdate::Change& each : update.changes) change(each);
  for (const Cue& cue : update.cues) {
    inboxes_->post([&](FrameInbox& inbox) {
      inbox.cues.push_back({actors_->lexicon().intern(cue.name), cue.position, cue.data});
    });
  }
  fields_->globals.write(0, update.globals);
  showSeat(std::move(update.seat));
}

void Replica::despawn(std::span<const ActorId> gone) {
  if (gone.empty()) return;
  for (const ActorId id : gone) actors_->freeName(actors_->locate(id));
  std::vector<Row> rows;
  for (ActorTable& table : actors_->tables()) {
    rows.clear();
    for (const ActorId id : gone) {
      if (const Row row = table.rowOf(id); row < table.size()) rows.push_back(row);
    }
    table.remove(rows);
    table.rearranged();
  }
  looks_->release(gone);
}

void Replica::change(FrameUpdate::Change& change) {
  if (!change.actorClass.empty()) {
    actors_->insert(*actors_->tableNamed(change.actorClass), change.name, change.id)
        .set(ActorColumns::stage, Stage::playing);
  }
  const Location actor = actors_->locate(change.id);
  if (change.transform) actor.setTransform(*change.transform);
  if (change.hasAllFields) fields_->of(*actor.table).reset(actor.row);
  if (!change.fields.isNull()) fields_->of(*actor.table).write(actor.row, change.fields);
  if (change.teleported) inboxes_->post([&](FrameInbox& inbox) { inbox.teleports.push_back(change.id); });
  if (!change.looks) return;
  Lexicon& lexicon = actors_->lexicon();
  for (Look& look : *change.looks) {
    look.component = lexicon.intern(look.component);
    if (auto* mesh = std::get_if<MeshLook>(&look.what)) {
      mesh->asset = lexicon.intern(mesh->asset);
      if (mesh->clip) mesh->clip->name = lexicon.intern(mesh->clip->name);
    }
    if (auto* sound = std::get_if<SoundLook>(&look.what)) sound->asset = lexicon.intern(sound->asset);
  }
  looks_->receive(change.id, std::move(*change.looks));
}

void Replica::showSeat(std::optional<SeatView> view) {
  if (seat_) seats_->close(seat_->seat);
  seat_ = std::move(view);
  if (!seat_) return;
  seats_->open(seat_->seat);
  seats_->table.set(SeatColumns::pawn, seats_->rowOf(seat_->seat), seat_->pawn);
  fields_->seatState.write(seats_->rowOf(seat_->seat), seat_->fields);
  for (HudBar& bar : seat_->bars) bar.name = actors_->lexicon().intern(bar.name);
  for (SeatMessage& message : std::exchange(seat_->messages, {})) {
    message.name = actors_->lexicon().intern(message.name);
    inboxes_->post([&](FrameInbox& inbox) { inbox.messages.emplace_back(seat_->seat, message); });
  }
}

void Replica::restored() {
  lastNumber_.reset();
  seat_.reset();
}

}  // namespace troupe::detail
