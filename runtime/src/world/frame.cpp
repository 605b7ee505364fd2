#include <troupe/world/frame.hpp>

#include "platform/float_mode.hpp"
#include "world/simulation.hpp"

namespace troupe {
namespace {

using detail::SeatColumns;

std::optional<CameraView> cameraFor(detail::Simulation& world, detail::Row row) {
  if (const detail::Location chosen = world.actors.living(world.seats.table.get(SeatColumns::camera, row))) {
    return world.looks.cameraOf(chosen).value_or(CameraView{chosen.id(), chosen.transform()});
  }
  const detail::Location pawn = world.actors.living(world.seats.pawns()[row]);
  return pawn ? world.looks.cameraOf(pawn) : std::nullopt;
}

SeatView viewFor(detail::Simulation& world, Seat seat) {
  if (world.role == Role::client) return *world.replica.seat();
  const detail::Table& seats = world.seats.table;
  const detail::Row row = world.seats.rowOf(seat);
  const auto text = [&](Column<detail::HudText> column) { return std::string(seats.get(column, row).view()); };
  const detail::HudBars bars = seats.get(SeatColumns::bars, row);
  std::vector<FrameField> replicated;
  world.replicated.seatState.read(row, replicated);
  Value fields;
  for (FrameField& field : replicated) fields[field.name.text()] = std::move(field.value);
  return {.seat = seat,
          .pawn = seats.get(SeatColumns::pawn, row),
          .camera = cameraFor(world, row),
          .prompt = text(SeatColumns::prompt),
          .message = std::string(world.seats.message(row, world.timeline.now()).view()),
          .text = text(SeatColumns::text),
          .bars = {bars.begin(), bars.end()},
          .fields = std::move(fields)};
}

/// A camera moves with its actor as that is shown.
void followCorrection(CameraView& camera, const Frame& frame) {
  const auto actor = std::ranges::lower_bound(frame.actors, camera.actor, {}, &FrameActor::id);
  if (actor == frame.actors.end() || actor->id != camera.actor || !actor->correction) return;
  const auto& [offset, turn] = *actor->correction;
  Transform& eye = camera.transform;
  eye.position = actor->current.position + turn * (eye.position + offset - actor->current.position);
  eye.rotation = turn * eye.rotation;
}

}  // namespace

Transform FrameActor::at(float fraction) const {
  if (teleported || previous == current) return current;
  return {lerp(previous.position, current.position, fraction), slerp(previous.rotation, current.rotation, fraction),
          lerp(previous.scale, current.scale, fraction)};
}

FrameReader::FrameReader(const World& world, Smoothing smoothing)
    : simulation_(&detail::Simulation::of(world)), smoothing_(smoothing), inbox_(simulation_->inboxes.open()) {}

const Frame& FrameReader::read() {
  simulation_->requireWhole();
  Frame& frame = inbox_->frame;
  const detail::StandardFloatMode floatMode;
  const float seconds =
      simulation_->timeline.seconds(std::max<std::int64_t>(simulation_->timeline.now() - frame.step, 0));
  frame.step = simulation_->timeline.now();
  ++frame.number;
  frame.full = std::exchange(inbox_->restarted, false);
  readActors(smoothing_.halfLife > 0 ? std::exp2(-seconds / smoothing_.halfLife) : 0);
  frame.cues.swap(inbox_->cues);
  frame.cancelled.swap(inbox_->cancelled);
  frame.logs = std::exchange(inbox_->logs, {});
  frame.lines = std::exchange(inbox_->lines, {});
  simulation_->replicated.globals.read(0, frame.globals);
  frame.seats.clear();
  for (const Seat seat : simulation_->seats.joined()) {
    SeatView& view = frame.seats.emplace_back(viewFor(*simulation_, seat));
    if (view.camera) followCorrection(*view.camera, frame);
    for (auto& [to, message] : inbox_->messages) {
      if (to == seat) view.messages.push_back(std::move(message));
    }
  }
  inbox_->cues.clear();
  inbox_->messages.clear();
  inbox_->teleports.clear();
  inbox_->cancelled.clear();
  inbox_->replaced.clear();
  inbox_->corrections.clear();
  return frame;
}

/// `remaining` is the share of each correction that the time since the last frame has left.
void FrameReader::readActors(float remaining) {
  Frame& frame = inbox_->frame;
  earlier_.swap(frame.actors);
  if (frame.full) earlier_.clear();
  frame.actors.clear();
  frame.spawns.clear();
  frame.despawns.clear();
  std::ranges::sort(inbox_->teleports);
  std::ranges::sort(inbox_->replaced);
  std::ranges::stable_sort(inbox_->corrections, {}, &std::pair<ActorId, Correction>::first);

  auto old = earlier_.begin();
  for (const Actor actor : simulation_->context.all()) {
    const auto at = detail::Location::of(actor);
    const ActorId firstKept{actor.id().value + (std::ranges::binary_search(inbox_->replaced, actor.id()) ? 1 : 0)};
    for (; old != earlier_.end() && old->id < firstKept; ++old) frame.despawns.push_back(old->id);
    const bool isNew = old == earlier_.end() || old->id != actor.id();
    if (isNew) frame.spawns.push_back(actor.id());
    FrameActor& shown = frame.actors.emplace_back(
        isNew ? FrameActor{actor.id(), at.table->className(), actor.name(), {}, actor.transform()} : std::move(*old++));
    shown.previous = std::exchange(shown.current, actor.transform());
    shown.teleported = !inbox_->teleports.empty() && wasTeleported(actor.id());
    if (!isNew && (shown.correction || !inbox_->corrections.empty())) smooth(shown, remaining);
    simulation_->looks.of(at, looks_);
    shown.looksChanged = isNew || looks_ != shown.looks;
    if (shown.looksChanged) shown.looks = looks_;
    simulation_->replicated.read(at, shown);
  }
  for (; old != earlier_.end(); ++old) frame.despawns.push_back(old->id);
}

void FrameReader::smooth(FrameActor& shown, float remaining) const {
  constexpr float unnoticed = 0.001F;  // In metres, and about as many radians.
  Correction sum = std::exchange(shown.correction, std::nullopt).value_or(Correction{});
  for (const auto& [id, more] :
       std::ranges::equal_range(inbox_->corrections, shown.id, {}, &std::pair<ActorId, Correction>::first))
    sum = {sum.offset + more.offset, sum.turn * more.turn};
  shown.teleported |= length(sum.offset) > smoothing_.snapDistance;
  sum = {sum.offset * remaining, slerp(Quat{}, normalized(sum.turn), remaining)};
  const bool isNoticed = length(sum.offset) > unnoticed || length(Vec3{sum.turn.x, sum.turn.y, sum.turn.z}) > unnoticed;
  if (shown.teleported || !isNoticed) return;
  shown.correction = sum;
  shown.current.position += sum.offset;
  shown.current.rotation = sum.turn * shown.current.rotation;
}

/// Itself, or with what it is attached to.
bool FrameReader::wasTeleported(ActorId actor) const {
  for (; actor; actor = simulation_->attachments.parentOf(actor)) {
    if (std::ranges::binary_search(inbox_->teleports, actor)) return true;
  }
  return false;
}

}  // namespace troupe
