#include "space/attachments.hpp"

#include <cfloat>

#include "core/bits.hpp"
#include "core/geometry.hpp"

namespace troupe::detail {
namespace {

constexpr std::array<ColumnIndex, 3> transformColumns{ActorColumns::position, ActorColumns::rotation,
                                                      ActorColumns::scale};

/// Within a parent of a tiny scale, a child's own place and scale can be too large for floats.
Transform finiteLocal(const Transform& parent, const Transform& world) {
  const Transform local = relativeTo(parent, world);
  return {limited(local.position, FLT_MAX), local.rotation, limited(local.scale, FLT_MAX)};
}

}  // namespace

Attachments::Attachments(Features& features, State& state, Actors& actors)
    : Feature({Phase::attachments, Phase::destruction}),
      features_(&features),
      actors_(&actors),
      links_("runtime.attachments",
             {{"child", Type::actor()},
              {"parent", Type::actor()},
              {"position", Type(Kind::vec3)},
              {"rotation", Type(Kind::quat)},
              {"scale", Type(Kind::vec3)}},
             state.lexicon()),
      teleports_("runtime.teleports", {{"actor", Type::actor()}}, state.lexicon()) {
  state.add(links_);
  state.add(teleports_);
  for (ActorTable& table : actors.tables()) readers_.push_back(table.addReader());
}

const Attachments::Link* Attachments::find(ActorId child) const {
  const Link* link = std::ranges::lower_bound(links_, child, {}, &Link::child);
  return link != links_.end() && link->child == child ? link : nullptr;
}

ActorId Attachments::parentOf(ActorId child) const {
  const Link* link = find(child);
  return link != nullptr ? link->parent : ActorId{};
}

ActorId Attachments::rootOf(ActorId actor) const {
  while (const Link* link = find(actor)) actor = link->parent;
  return actor;
}

Transform Attachments::carriedByHead(ActorId actor, const Transform& head) {
  chain_.clear();
  for (const Link* link = find(actor); link != nullptr; link = find(link->parent))
    chain_.push_back(links_.indexOf(link));
  Transform place = head;
  for (; !chain_.empty(); chain_.pop_back()) place = carriedBy(place, links_[chain_.back()].local);
  return place;
}

void Attachments::noteChange(ActorId parent) {
  ++revision_;
  if (!changedParents_.full()) changedParents_.push_back(parent);
}

std::string Attachments::obstacle(Location child, Location parent) const {
  if (isDynamic(child)) return "a dynamic body cannot be attached";
  if (child.table->motion.mover == Mover::character && child.get(child.table->components()[0].shape->enabled))
    return "a character cannot be attached while it is enabled";
  for (ActorId ancestor = parent.id(); ancestor; ancestor = parentOf(ancestor)) {
    if (ancestor == child.id()) return "the attachment would make a cycle";
  }
  return {};
}

void Attachments::attach(Location child, Location parent, const Placement& placement) {
  if (!placement.offset && !placement.rotation && !placement.scale) {
    return link(child, parent.id(), finiteLocal(parent.transform(), child.transform()));
  }
  const Transform local{placement.offset.value_or(Vec3{}), normalized(placement.rotation.value_or(Quat{})),
                        placement.scale.value_or(Vec3{1, 1, 1})};
  if ((faultsIn(local.position) | faultsIn(local.scale)) != 0) throw Error("attach was given a NaN or an infinity");
  child.setTransform(carriedBy(parent.transform(), local));
  link(child, parent.id(), local);
  features_->teleported(child);
}

void Attachments::link(Location child, ActorId parent, const Transform& local) {
  detach(child.id());
  links_.insert(links_.indexOf(std::ranges::lower_bound(links_, child.id(), {}, &Link::child)),
                {child.id(), parent, local});
  child.table->mayBeAttached = true;
  noteChange(parent);
}

void Attachments::detach(ActorId child) {
  const Link* link = find(child);
  if (link == nullptr) return;
  noteChange(link->parent);
  links_.erase(links_.indexOf(link));
}

void Attachments::move(Location actor, const Transform& to) {
  const Transform from = actor.transform();
  actor.setTransform(to);
  const Link* link = find(actor.id());
  if (link == nullptr) return;
  // The parent may have moved already in this step, so the change is measured against the parent that the child has
  // followed so far. That way it does not matter which of the two ticks first.
  Transform& local = links_.edit(links_.indexOf(link)).local;
  const Transform parent{from.position, from.rotation * inverse(local.rotation),
                         actors_->locate(link->parent).get(ActorColumns::scale)};
  const Transform change = finiteLocal(parent, to);
  local.position = limited(local.position + change.position, FLT_MAX);
  if (to.rotation != from.rotation) local.rotation = change.rotation;
  if (to.scale != from.scale) local.scale = change.scale;
}

void Attachments::anchor(Location actor, bool withRotation) {
  const Link* link = find(actor.id());
  if (link == nullptr) return;
  const Transform wanted = finiteLocal(actors_->locate(link->parent).transform(), actor.transform());
  Transform& local = links_.edit(links_.indexOf(link)).local;
  local.position = wanted.position;
  if (withRotation) local.rotation = wanted.rotation;
}

void Attachments::release(std::span<const ActorId> gone) {
  const auto isLinked = [&](ActorId actor) {
    return find(actor) != nullptr || std::ranges::binary_search(parents_, actor);
  };
  if (orderedAt_ == revision_ && std::ranges::none_of(gone, isLinked)) return;
  links_.eraseIf([&](const Link& link) {
    const bool ends = std::ranges::binary_search(gone, link.child) || std::ranges::binary_search(gone, link.parent);
    if (ends) noteChange(link.parent);
    return ends;
  });
}

/// Returns false if there is a cycle.
bool Attachments::sortByDepth() {
  parents_.clear();
  for (const Link& link : links_) parents_.push_back(link.parent);
  std::ranges::sort(parents_);
  order_.clear();
  heads_.assign(links_.size(), {});
  for (const Link& start : links_) {
    chain_.clear();
    for (const Link* link = &start; link != nullptr && !heads_[links_.indexOf(link)].id(); link = find(link->parent)) {
      if (chain_.size() == links_.size()) return false;
      chain_.push_back(links_.indexOf(link));
    }
    for (; !chain_.empty(); chain_.pop_back()) {
      const Link& link = links_[chain_.back()];
      const Link* above = find(link.parent);
      const Actor parent = actors_->locate(link.parent).actor();
      heads_[chain_.back()] = above != nullptr ? heads_[links_.indexOf(above)] : parent;
      order_.push_back({chain_.back(), actors_->locate(link.child).actor(), parent, heads_[chain_.back()]});
    }
  }
  return true;
}

void Attachments::keepOrder() {
  if (std::exchange(orderedAt_, revision_) != revision_) sortByDepth();
}

void Attachments::findMovedTables() {
  moved_.clear();
  for (ActorTable* table : actors_->used()) {
    const MarkReader reader = readers_[table->index()];
    if (table->takeAnyMark(reader) && table->takeMarks(reader, transformColumns)) moved_.push_back(table);
  }
}

void Attachments::teleported(Location actor) {
  if (!links_.empty()) teleports_.add({actor.id()});
}

void Attachments::step(Phase /*phase*/) {
  placeChildren();
  if (!teleports_.empty()) passOnTeleports();
}

void Attachments::passOnTeleports() {
  teleported_.clear();
  for (const Teleport teleport : teleports_) teleported_.push_back(teleport.actor);
  teleports_.clear();
  if (links_.empty()) return;
  std::ranges::sort(teleported_);
  carried_.assign(links_.size(), false);
  for (const Pair& pair : order_) {
    const Link* above = find(pair.parent.id());
    carried_[pair.link] = std::ranges::binary_search(teleported_, pair.parent.id()) ||
                          (above != nullptr && carried_[links_.indexOf(above)]);
    if (carried_[pair.link]) features_->teleported(Location::of(pair.child));
  }
  teleports_.clear();  // Those that were just passed on have no children left to follow them.
}

void Attachments::placeChildren() {
  if (links_.empty()) return;
  keepOrder();
  const bool reordered = std::exchange(placedAt_, revision_) != revision_;
  const bool everything = links_.written(linksReader_) || reordered;
  findMovedTables();
  if (!everything && moved_.empty()) return;

  const auto hasMoved = [&](Location actor) { return std::ranges::find(moved_, actor.table) != moved_.end(); };
  for (const Pair& pair : order_) {
    const Location child = Location::of(pair.child);
    const Location parent = Location::of(pair.parent);
    if (!everything && !hasMoved(parent) && !hasMoved(child)) continue;
    const Transform place = carriedBy(parent.transform(), links_[pair.link].local);
    if (sameBits(place, child.transform())) continue;
    child.setTransform(place);
    if (!hasMoved(child)) moved_.push_back(child.table);
  }
  findMovedTables();  // What was just written needs no second pass.
}

void Attachments::restored() {
  ++revision_;
  for (const Link& link : links_) actors_->locate(link.child).table->mayBeAttached = true;
}

std::string_view Attachments::findFault() {
  const auto isBetweenActors = [&](const Link& link) {
    const Location child = actors_->locate(link.child);
    return child && !isDynamic(child) && actors_->locate(link.parent);
  };
  const bool isRight = std::ranges::adjacent_find(links_, std::greater_equal{}, &Link::child) == links_.end() &&
                       std::ranges::all_of(links_, isBetweenActors) && sortByDepth();
  return isRight ? std::string_view() : links_.name();
}

}  // namespace troupe::detail
