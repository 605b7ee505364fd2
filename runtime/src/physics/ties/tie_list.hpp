#pragma once

#include <bit>
#include <span>
#include <vector>

#include "core/name_map.hpp"
#include "physics/body_store.hpp"

namespace troupe::detail {

/// The joints or the wheels of a world, to be found by the actors at their ends. Each has a `key` that orders it, and
/// two `ends`, which name pieces. An end without an actor is the world.
template <class Tie>
class TieList {
 public:
  TieSlot add(const Tie& tie) {
    if (free_.empty()) {
      free_.push_back(static_cast<TieSlot>(entries_.size()));
      entries_.emplace_back();
      for (std::vector<TieSlot>* slots : {&free_, &suspects_, &due_}) slots->reserve(entries_.capacity());
    }
    const TieSlot slot = free_.back();
    free_.pop_back();
    update(slot, tie);
    return slot;
  }

  void update(TieSlot slot, const Tie& tie) {
    for (const std::uint32_t side : {0U, 1U}) moveEnd(2 * indexOf(slot) + side, tie.ends[side].actor);
    entries_[indexOf(slot)].tie = tie;
    suspect(slot);
  }

  void remove(TieSlot slot) {
    update(slot, {});
    free_.push_back(slot);
  }

  const Tie& operator[](TieSlot slot) const { return entries_[indexOf(slot)].tie; }
  bool wasEverUsed() const { return !entries_.empty(); }

  /// Calls `visit(slot)` for those with an end at an actor, in no particular order.
  template <class Visit>
  void forEachAt(ActorId actor, Visit visit) const {
    for (End end = firstEndOf(actor); end != noEnd; end = linkOf(end).next) visit(TieSlot{end / 2});
  }

  /// Calls `visit(tie)` for at least those that have changed, or lost an end, since the last step.
  template <class Visit>
  void beginStep(std::span<const ActorId> lost, Visit visit) {
    for (const TieSlot slot : due_) entries_[indexOf(slot)].isDue = false;
    due_.clear();
    for (const ActorId actor : lost) forEachAt(actor, [&](TieSlot slot) { suspect(slot); });
    for (const TieSlot slot : suspects_) {
      entries_[indexOf(slot)].isSuspect = false;
      visit((*this)[slot]);
    }
    suspects_.clear();
  }

  /// Makes it take part in this step. Returns false if it does already.
  bool makeDue(TieSlot slot) {
    if (std::exchange(entries_[indexOf(slot)].isDue, true)) return false;
    due_.push_back(slot);
    return true;
  }

  /// Those that take part in this step, by their keys.
  std::span<const TieSlot> sortDue() {
    std::ranges::sort(due_, {}, [&](TieSlot slot) { return (*this)[slot].key; });
    return due_;
  }

 private:
  /// Twice the slot, plus 1 for the second end.
  using End = std::uint32_t;
  static constexpr End noEnd = UINT32_MAX;

  /// Each actor has a list of its ends.
  struct Link {
    End previous = noEnd;
    End next = noEnd;
  };

  struct Entry {
    Tie tie;
    std::array<Link, 2> links;
    bool isSuspect = false;
    bool isDue = false;
  };

  struct Head {
    End first = noEnd;
  };

  Link& linkOf(End end) { return entries_[end / 2].links[end % 2]; }
  const Link& linkOf(End end) const { return entries_[end / 2].links[end % 2]; }
  End firstEndOf(ActorId actor) const { return heads_.at(NameId{actor.value}).first; }

  void setFirstEnd(ActorId actor, End end) {
    end == noEnd ? heads_.erase(NameId{actor.value}) : heads_.set(NameId{actor.value}, {end});
  }

  void suspect(TieSlot slot) {
    if (!std::exchange(entries_[indexOf(slot)].isSuspect, true)) suspects_.push_back(slot);
  }

  void moveEnd(End end, ActorId to) {
    const ActorId from = entries_[end / 2].tie.ends[end % 2].actor;
    if (from == to) return;
    if (from) {
      const auto [previous, next] = linkOf(end);
      previous == noEnd ? setFirstEnd(from, next) : void(linkOf(previous).next = next);
      if (next != noEnd) linkOf(next).previous = previous;
    }
    if (!to) return;
    linkOf(end) = {noEnd, firstEndOf(to)};
    if (linkOf(end).next != noEnd) linkOf(linkOf(end).next).previous = end;
    setFirstEnd(to, end);
  }

  std::vector<Entry> entries_;
  NameMap<Head> heads_;
  std::vector<TieSlot> free_;
  std::vector<TieSlot> suspects_;
  std::vector<TieSlot> due_;
};

}  // namespace troupe::detail
