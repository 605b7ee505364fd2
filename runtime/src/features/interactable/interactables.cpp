#include "features/interactable/interactables.hpp"

namespace troupe::detail {

std::optional<InteractableInfo> Interactables::of(Location actor) const {
  const InteractableColumns* columns = find(actor);
  if (columns == nullptr || !actor.get(columns->enabled) || actor.get(columns->spent)) return std::nullopt;
  return InteractableInfo{
      .position = actor.get(ActorColumns::position) +
                  actor.get(ActorColumns::rotation) * limited(actor.get(columns->reachOffset), maxReach),
      .prompt = actor.get(columns->prompt),
      .range = actor.get(columns->range),
      .facingDegrees = actor.get(columns->facingDegrees),
      .action = actor.get(columns->action),
      .once = actor.get(columns->once)};
}

void Interactables::noteUse(Location actor) const {
  const InteractableColumns* columns = find(actor);
  if (columns != nullptr && actor.get(columns->once)) actor.set(columns->spent, true);
}

Interactables::Interactables(Actors& actors) : ComponentFeature(actors), actors_(&actors) {
  for (const Class& each : classes()) {
    std::vector<ColumnIndex> inputs = each.table->components().binder(each.component).props();
    inputs.push_back(each.columns.spent);
    mirrors_.emplace_back(*each.table, std::vector<std::size_t>{0}, inputs).keepCopies();
  }
}

void Interactables::drop(Slot slot) {
  tree_.remove(slot.leaf);
  unused_.push_back(slot.item);
}

void Interactables::refresh(Location actor, std::optional<Slot>& slot) {
  const auto info = actor.playing() ? of(actor) : std::nullopt;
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

Location Interactables::nextAt(Vec3 point, ActorId last) {
  for (ShapeMirror<Slot>& mirror : mirrors_) {
    mirror.catchUp([&](Slot slot) { drop(slot); }, [&](Location actor, auto slots) { refresh(actor, slots[0]); });
  }
  Location next;
  tree_.query({point, point}, [&](std::uint32_t item) {
    if (items_[item] <= last || (next && next.id() < items_[item])) return;
    const Location actor = actors_->locate(items_[item]);
    const InteractableInfo info = *of(actor);
    if (distance(info.position, point) <= info.range) next = actor;
  });
  return next;
}

}  // namespace troupe::detail
