#include "net/client/own_input.hpp"

#include "net/protocol.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {

OwnInput::OwnInput(const World& world)
    : open(world),
      pending(Internals::of(world).inputs),
      format_(&Internals::of(world).inputs),
      held_(format_->inputs.size()) {}

void OwnInput::gather() {
  bool isTooLarge = false;
  format_->forEach(open.bytes(), [&](const InputItem& item) {
    using enum InputItem::Verb;
    item_.clear();
    InputFormat::append(item_, item);
    if (item.verb == send || item.verb == press) {
      item_.size() <= maxInputBytes ? void(events_ += item_) : void(isTooLarge = true);
    } else if (Held& held = held_[item.index]; held.item != item_) {
      held.item = item_;
      held.isNew = item.verb == set;
      if (item.verb != set) events_ += item_;
    }
  });
  open.clear();
  if (isTooLarge) throw Error(fmt::format("the names in a message can have at most {} bytes", maxMessageBytes));
}

std::string_view OwnInput::seal(Step step) {
  gather();
  sealed_.clear();
  // What does not fit, or is more than the server would keep, waits for a later step.
  if (pending.sizeInBytes() + maxInputBytes > maxWaitingInputBytes / 2) return sealed_;
  const auto add = [&](std::string_view item) {
    const bool fits = sealed_.size() + item.size() <= maxInputBytes;
    if (fits) sealed_ += item;
    return fits;
  };

  for (Held& held : held_) held.isNew = held.isNew && !add(held.item);
  std::size_t sent = 0;
  for (ByteReader in(events_, "the packed input"); !in.atEnd(); sent = in.position()) {
    format_->read(in);
    if (!add(std::string_view(events_).substr(sent, in.position() - sent))) break;
  }
  events_.erase(0, sent);
  // After the events, so that it moves no button that they have moved.
  if (mustRestate_ && events_.empty()) mustRestate_ = !std::ranges::all_of(held_, add, &Held::item);
  pending.push(step, sealed_);
  return sealed_;
}

}  // namespace troupe::detail
