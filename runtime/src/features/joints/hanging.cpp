// The members of Joints that find what a teleport takes along.
#include "features/joints/joints.hpp"

namespace troupe::detail {

std::span<const ActorId> Joints::hangingFrom(Location actor) {
  if (!actor.table->components().canBlock()) return {};
  beforeSolving();
  hanging_.assign(1, actor.id());
  reached_.set(NameId{actor.id().value}, actor.id());
  bool isFree = true;
  for (std::size_t next = 0; next < hanging_.size() && isFree; ++next) isFree = reachFrom(hanging_[next]);
  for (const ActorId each : hanging_) reached_.erase(NameId{each.value});
  const std::span others = std::span(hanging_).subspan(1, isFree ? hanging_.size() - 1 : 0);
  std::ranges::sort(others);
  return others;
}

bool Joints::reachFrom(ActorId body) {
  if (!dynamics().hasHadJoints()) return true;
  keys_.clear();
  families_->catchUp();
  dynamics().findJointsAt(body, keys_);
  for (const Families::Member& member : families_->membersOf(body)) dynamics().findJointsAt(member.actor, keys_);
  for (const BodyKey key : keys_) {
    const Location owner = actors_->locate(key.actor);
    const JointBond bond = owner.get(find(owner, key.shape)->bond);
    if (!bond.enabled || bond.ended || !owner.alive()) continue;
    for (const ActorId end : {bond.first, bond.second}) {
      const Location held = actors_->locate(end);
      if (!held) return false;
      const ActorId head = families_->headOf(held);
      if (reached_.at(NameId{end.value}) || reached_.at(NameId{head.value})) continue;
      if (!families_->wholeOf(held)) return false;
      reached_.set(NameId{head.value}, hanging_.emplace_back(head));
    }
  }
  return true;
}

}  // namespace troupe::detail
