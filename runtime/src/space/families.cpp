#include "space/families.hpp"

#include <iterator>

namespace troupe::detail {

void Families::catchUp() {
  if (std::exchange(seen_, attachments_->revision()) == attachments_->revision()) return;

  byActor_.clear();
  attachments_->forEachChild([&](Location child, Location head) {
    if (child.table->components().canBlock()) byActor_.push_back({head.id(), child.id(), isDynamic(head)});
  });
  std::ranges::sort(byActor_);
  changed_.clear();
  changed_.reserve(2 * byActor_.capacity());
  std::ranges::set_symmetric_difference(byHead_, byActor_, std::back_inserter(changed_));
  byHead_.reserve(byActor_.capacity());
  byHead_ = byActor_;
  std::ranges::sort(byActor_, {}, &Member::actor);

  for (const Member& member : changed_) {
    for (const Location actor :
         {actors_->locate(member.actor), member.isPart ? actors_->locate(member.head) : Location{}}) {
      if (actor) actor.table->mark(ActorColumns::id, actor.row);
    }
  }
}

std::span<const Families::Member> Families::membersOf(ActorId head) const {
  return std::ranges::equal_range(byHead_, head, {}, &Member::head);
}

const Families::Member* Families::find(Location actor) const {
  if (!actor.table->mayBeAttached) return nullptr;
  const auto found = std::ranges::lower_bound(byActor_, actor.id(), {}, &Member::actor);
  return found != byActor_.end() && found->actor == actor.id() ? &*found : nullptr;
}

ActorId Families::headOf(Location actor) const {
  const Member* member = find(actor);
  return member != nullptr ? member->head : actor.id();
}

Location Families::wholeOf(Location actor) const {
  if (isDynamic(actor)) return actor;
  const Member* member = find(actor);
  return member != nullptr && member->isPart ? actors_->locate(member->head) : Location{};
}

}  // namespace troupe::detail
