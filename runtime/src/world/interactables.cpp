#include "world/interactables.hpp"

namespace troupe::detail {

std::optional<InteractableInfo> interactableOf(Location actor) {
  const auto& columns = actor.table->extra().interactable;
  if (!columns || !actor.get(columns->enabled) || actor.get(columns->spent)) return std::nullopt;
  return InteractableInfo{
      .position = actor.get(ActorColumns::position) +
                  actor.get(ActorColumns::rotation) * limited(actor.get(columns->reachOffset), maxReach),
      .prompt = columns->prompt.of(*actor.table, actor.row),
      .range = actor.get(columns->range),
      .facingDegrees = actor.get(columns->facingDegrees),
      .action = actor.get(columns->action),
      .once = actor.get(columns->once)};
}

InteractableIndex::InteractableIndex(Actors& actors) : actors_(&actors) {
  for (ActorTable& table : actors.tables()) {
    const auto& columns = table.extra().interactable;
    if (columns)
      mirrors_.emplace_back(table, std::vector<std::size_t>{0}, Reader::interactables, columns->inputs).keepCopies();
  }
}

void InteractableIndex::drop(Slot slot) {
  tree_.remove(slot.leaf);
  unused_.push_back(slot.item);
}

void InteractableIndex::refresh(Location actor, std::optional<Slot>& slot) {
  const auto info = actor.playing() ? interactableOf(actor) : std::nullopt;
  if (!info) {
    if (slot) drop(*std::exchange(slot, std::nullopt));
    return;
  }
  const Bounds bounds = boundsOf({.radius = std::abs(info->range)}, {info->position});
  if (slot) return tree_.move(slot->leaf, bounds);
  if (unused_.empty()) {
    unused_.push_back(static_cast<std::uint32_t>(items_.size()));
    items_.emplace_back();
  }
  slot = Slot{tree_.insert(bounds, unused_.back()), unused_.back()};
  unused_.pop_back();
  items_[slot->item] = actor.id();
}

Location InteractableIndex::nextAt(Vec3 point, ActorId last) {
  for (ShapeMirror<Slot>& mirror : mirrors_) {
    mirror.catchUp([&](Slot slot) { drop(slot); }, [&](Location actor, auto slots) { refresh(actor, slots[0]); });
  }
  Location next;
  tree_.query({point, point}, [&](std::uint32_t item) {
    if (items_[item] <= last || (next && next.id() < items_[item])) return;
    const Location actor = actors_->locate(items_[item]);
    const InteractableInfo info = *interactableOf(actor);
    if (distance(info.position, point) <= info.range) next = actor;
  });
  return next;
}

}  // namespace troupe::detail
