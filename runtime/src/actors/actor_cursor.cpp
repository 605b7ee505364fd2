#include <troupe/world/queries.hpp>

#include "actors/actors.hpp"

namespace troupe::detail {

ActorCursor::ActorCursor(Actors& actors, const Selection& selection)
    : actors_(&actors), tag_(selection.tag), limit_(actors.nextId()) {
  for (ActorTable* const each : selection.base != nullptr ? actors.tablesOf(selection.base) : actors.used()) {
    ActorTable& table = *each;
    if (table.size() == 0 || (selection.onlyTicking && table.hooks().tick == nullptr)) continue;
    if (selection.onlyMovers && table.motion.mover == Mover::none) continue;
    const auto ids = table.array(ActorColumns::id);
    const auto first = selection.from ? std::ranges::lower_bound(ids, selection.from) : ids.begin();
    Head head{&table, static_cast<Row>(first - ids.begin()), {}};
    if (!seek(head)) continue;
    if (heads_.empty() && !actors.spareHeads.empty()) {
      heads_ = std::move(actors.spareHeads.back());
      actors.spareHeads.pop_back();
    }
    heads_.reserve(actors.tablesOf(nullptr).size());
    heads_.push_back(head);
  }
}

ActorCursor::~ActorCursor() {
  heads_.clear();
  if (heads_.capacity() > 0) actors_->spareHeads.push_back(std::move(heads_));
}

/// Moves the head to the first row, from its own on, that is selected.
bool ActorCursor::seek(Head& head) const {
  const ActorTable& table = *head.table;
  const auto stages = table.array(ActorColumns::stage);
  const auto tags = table.array(ActorColumns::tags);
  TagSetId lacking{};  // Neighbours mostly have the same tags.
  for (; head.row < table.size(); ++head.row) {
    if (tag_ && tags[head.row] == lacking) continue;
    if (tag_ && !table.lexicon().contains(tags[head.row], *tag_)) {
      lacking = tags[head.row];
    } else if (stages[head.row] != Stage::ending) {
      head.id = table.get(ActorColumns::id, head.row);
      return head.id < limit_;
    }
  }
  return false;
}

std::size_t ActorCursor::count() {
  std::size_t total = 0;
  for (; !heads_.empty(); heads_.pop_back()) {
    Head& head = heads_.back();
    for (; tag_ && seek(head); ++head.row) ++total;
    if (tag_) continue;
    const auto ids = head.table->array(ActorColumns::id).subspan(head.row);
    const auto rows = static_cast<std::size_t>(std::ranges::lower_bound(ids, limit_) - ids.begin());
    const auto stages = head.table->array(ActorColumns::stage).subspan(head.row, rows);
    total +=
        rows -
        (head.table->allowance.ending > 0 ? static_cast<std::size_t>(std::ranges::count(stages, Stage::ending)) : 0);
  }
  return total;
}

Actor ActorCursor::next() {
  while (!heads_.empty()) {
    Head& head = *std::ranges::min_element(heads_, {}, [](const Head& h) { return h.id.value; });
    const Head expected = head;
    // The loop's body may have destroyed the actor, or removed its tag, since the head stopped at it.
    const bool exhausted = !seek(head);
    const bool found = !exhausted && head.row == expected.row;
    if (found) ++head.row;
    if (exhausted || (found && !seek(head))) {
      head = heads_.back();
      heads_.pop_back();
    }
    if (found) return {*expected.table, expected.row};
  }
  return {};
}

}  // namespace troupe::detail
