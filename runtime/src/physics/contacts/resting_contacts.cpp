#include "physics/contacts/resting_contacts.hpp"

#include <utility>

namespace troupe::detail {

void RestingContacts::forget(BodySlot body) {
  if (isIndexed_) liftOwn(body);
}

void RestingContacts::beginStep(BodyStore& bodies) {
  if (!std::exchange(isIndexed_, true)) {
    std::ranges::fill(firstEnds_, noEnd);
    liftedRows_.clear();
    links_.resize(std::size_t{2} * table_->size());
    for (Row row = 0; row < table_->size(); ++row) {
      const PieceSlot first = bodies.find((*table_)[row].first);
      const PieceSlot second = bodies.find((*table_)[row].second);
      const bool isWhole = first != PieceSlot::none && second != PieceSlot::none;
      isWhole ? link(row, {bodies[first].body, bodies[second].body}) : liftedRows_.push_back(row);
    }
  }
  woken_ = 0;
  lifted_.clear();
  wakeLifted(bodies);
}

void RestingContacts::liftAround(BodySlot body, BodyStore& bodies) {
  liftOwn(body);
  wakeLifted(bodies);
}

void RestingContacts::liftOwn(BodySlot body) {
  while (firstEndOf(body) != noEnd) unlink(liftedRows_.emplace_back(firstEndOf(body) / 2));
}

void RestingContacts::wakeLifted(BodyStore& bodies) {
  for (; woken_ < liftedRows_.size(); ++woken_) {
    const Contact& contact = (*table_)[liftedRows_[woken_]];
    for (const PieceSlot piece : {bodies.find(contact.first), bodies.find(contact.second)}) {
      if (piece == PieceSlot::none || !bodies[bodies[piece].body].givesWay()) continue;
      bodies.wake(bodies[piece].body);
      liftOwn(bodies[piece].body);
    }
  }
}

std::span<const Contact> RestingContacts::lifted() {
  if (lifted_.size() == liftedRows_.size()) return lifted_;
  std::ranges::sort(liftedRows_, {}, [&](Row row) { return std::pair(keysOf((*table_)[row]), row); });
  lifted_.clear();
  for (const Row row : liftedRows_) lifted_.push_back((*table_)[row]);
  return lifted_;
}

/// The last row takes the place of each. The order that this leaves depends on nothing but the state.
void RestingContacts::removeLifted() {
  std::ranges::sort(liftedRows_, std::greater{});
  for (const Row row : liftedRows_) {
    const Row last = table_->size() - 1;
    if (row != last) {
      unlink(last);
      link(row, {links_[std::size_t{2} * last].body, links_[std::size_t{2} * last + 1].body});
      table_->edit(row) = (*table_)[last];
    }
    table_->erase(last);
  }
  liftedRows_.clear();
}

void RestingContacts::add(const Contact& contact, BodySlot first, BodySlot second) {
  table_->add(contact);
  links_.resize(std::size_t{2} * table_->size());
  link(table_->size() - 1, {first, second});
  liftedRows_.reserve(links_.capacity() / 2);
  lifted_.reserve(liftedRows_.capacity());
}

RestingContacts::End& RestingContacts::firstEndOf(BodySlot body) {
  if (indexOf(body) >= firstEnds_.size()) firstEnds_.resize(indexOf(body) + 1, noEnd);
  return firstEnds_[indexOf(body)];
}

void RestingContacts::link(Row row, std::array<BodySlot, 2> bodies) {
  for (const End end : {2 * row, 2 * row + 1}) {
    const End next = std::exchange(firstEndOf(bodies[end % 2]), end);
    links_[end] = {bodies[end % 2], noEnd, next};
    if (next != noEnd) links_[next].previous = end;
  }
}

void RestingContacts::unlink(Row row) {
  for (const End end : {2 * row, 2 * row + 1}) {
    const auto [body, previous, next] = links_[end];
    (previous == noEnd ? firstEndOf(body) : links_[previous].next) = next;
    if (next != noEnd) links_[next].previous = previous;
  }
}

}  // namespace troupe::detail
