#include "space/ways.hpp"

#include "space/solids.hpp"
#include "space/visitors.hpp"

namespace troupe::detail {
namespace {

/// Up to this length, an actor's shapes at the two ends of a way leave no gap between them.
float shortestWayOf(Location actor, const Colliders& colliders) {
  float shortest = innerRadius(visitingSolidOf(actor, colliders).shape);
  const auto components = actor.table->components().all();
  for (std::size_t i = 0; i < components.size(); ++i) {
    if (components[i].shape && components[i].shape->has(Collision::overlap, *actor.table, actor.row))
      shortest = std::min(shortest, innerRadius(primitiveOf(actor, i).shape));
  }
  return shortest;
}

}  // namespace

void Ways::prepare() {
  for (ActorTable& table : actors_->tables()) {
    const bool overlaps =
        table.definition().overlaps != Presence::none || !table.components().shapesThatCan(Collision::overlap).empty();
    if (overlaps && table.motion.mover != Mover::none)
      movers_.push_back({&table, table.addReader(), table.addReader(), sizeColumnsOf(table)});
  }
}

Ways::Movers* Ways::moversOf(Location actor) {
  const auto found = std::ranges::find(movers_, actor.table, &Movers::table);
  return found != movers_.end() ? &*found : nullptr;
}

void Ways::begin() {
  for (Movers& movers : movers_) {
    movers.starts.resize(movers.table->size());
    if (!movers.table->takeAnyMark(movers.moves)) continue;
    for (Row block = 0; block < movers.table->blockCount(); ++block) noteStarts(movers, block);
  }
  notePawns();
}

void Ways::noteStarts(Movers& movers, Row block) {
  const auto copy = [&]<class T>(Column<T> column, T Pose::* member) {
    if (!movers.table->takeMarks(movers.moves, std::array{column.index}, block)) return;
    const Cells<T> cells = movers.table->cells(column);
    const Rows rows = movers.table->block(block);
    for (Row row = rows.first; row < rows.end; ++row) movers.starts[row].pose.*member = cells.load(row);
  };
  copy(ActorColumns::position, &Pose::position);
  copy(ActorColumns::rotation, &Pose::rotation);
}

void Ways::notePawns() {
  for (const ActorId id : seats_->pawns()) {
    const Location pawn = actors_->living(id);
    if (pawn && moversOf(pawn) == nullptr && !pawns_.full() && std::ranges::count(pawns_, id, &Way::id) == 0)
      pawns_.push_back({pawn, poseOf(pawn.transform())});
  }
}

void Ways::end() {
  for (Way way : pawns_) {
    way.to = way.actor.get(ActorColumns::position);
    if (length(way.move()) > shortestWayOf(way.actor, *colliders_)) ways_.push_back(way);
  }
  pawns_.clear();
  for (Movers& movers : movers_) {
    movers.starts.resize(movers.table->size());
    if (!movers.table->takeAnyMark(movers.moves)) continue;
    movers.table->remind(movers.moves);  // The marks of rotations are left for `begin`.
    for (Row block = 0; block < movers.table->blockCount(); ++block) findWays(movers, block);
  }
}

void Ways::findWays(Movers& movers, Row block) {
  ActorTable& table = *movers.table;
  if (!table.takeMarks(movers.moves, std::array{ActorColumns::position.index}, block)) return;
  const bool resized = table.takeMarks(movers.sizeChanges, movers.sizes, block);
  const Cells<Vec3> positions = table.cells(ActorColumns::position);
  const Rows rows = table.block(block);
  for (Location actor{&table, rows.first}; actor.row < rows.end; ++actor.row) {
    auto& [from, shortestWay] = movers.starts[actor.row];
    if (resized) shortestWay.reset();
    const Vec3 to = positions.load(actor.row);
    if (to == from.position) continue;
    if (!shortestWay) shortestWay = shortestWayOf(actor, *colliders_);
    if (distance(from.position, to) > *shortestWay && actor.playing()) ways_.push_back({actor, from, to});
    from.position = to;
  }
}

void Ways::teleported(Location actor) {
  const Pose pose = poseOf(actor.transform());
  if (Movers* movers = moversOf(actor); movers != nullptr && actor.row < movers->starts.size())
    movers->starts[actor.row].pose = pose;
  for (Way& way : pawns_) {
    if (way.id() == actor.id()) way.from = pose;
  }
  if (!ways_.empty()) forgotten_.push_back(actor.id());
}

std::span<const Way> Ways::all() {
  std::ranges::sort(forgotten_);
  std::erase_if(ways_, [&](const Way& way) { return std::ranges::binary_search(forgotten_, way.id()); });
  std::ranges::sort(ways_, {}, &Way::id);
  return ways_;
}

void Ways::clear() {
  pawns_.clear();
  ways_.clear();
  forgotten_.clear();
}

}  // namespace troupe::detail
