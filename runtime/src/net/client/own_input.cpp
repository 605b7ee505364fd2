#include "net/client/own_input.hpp"

#include "net/protocol.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {

OwnInput::OwnInput(const World& world)
    : open(world),
      pending(Internals::of(world).inputs),
      format_(&Internals::of(world).inputs),
      held_(format_->inputs.size()),
      waiting_(*format_) {}

void OwnInput::gather() {
  bool isTooLarge = false;
  format_->forEach(open.bytes(), [&](const InputItem& item) {
    using enum InputItem::Verb;
    item_.clear();
    InputFormat::append(item_, item);
    if (item.verb == send || item.verb == press) {
      item_.size() <= maxInputBytes ? addEvent() : void(isTooLarge = true);
    } else if (Held& held = held_[item.index]; held.item != item_) {
      held.item = item_;
      held.isNew = item.verb == set;
      if (item.verb != set) addEvent();
    }
  });
  open.clear();
  if (isTooLarge) throw Error(fmt::format("the names in a message can have at most {} bytes", maxMessageBytes));
}

void OwnInput::addEvent() {
  if (events_.size() + item_.size() > maxInputBytes) closeBatch();
  events_ += item_;
}

void OwnInput::closeBatch() {
  waiting_.push(lastBatch_ = lastBatch_ + 1, events_);
  events_.clear();
}

void OwnInput::tick() {
  gather();
  closeBatch();
}

std::string_view OwnInput::seal(Step step) {
  sealed_.clear();
  // What does not fit, or is more than the server would keep, waits for a later step.
  if (pending.sizeInBytes() + maxInputBytes > maxWaitingInputBytes / 2) return sealed_;
  due_.clear();
  if (const std::size_t taken = waiting_.take(0, lastBatch_, due_, maxInputBytes); taken > 0)
    waiting_.dropUpTo(waiting_.stepAt(taken - 1));
  const auto add = [&](std::string_view item) {
    const bool fits = sealed_.size() + due_.size() + item.size() <= maxInputBytes;
    if (fits) sealed_ += item;
    return fits;
  };

  for (Held& held : held_) held.isNew = held.isNew && !add(held.item);
  sealed_ += due_;
  due_.clear();
  // After the events, so that it moves no button that they have moved.
  if (mustRestate_ && !hasWaiting()) mustRestate_ = !std::ranges::all_of(held_, add, &Held::item);
  pending.push(step, sealed_);
  return sealed_;
}

}  // namespace troupe::detail
