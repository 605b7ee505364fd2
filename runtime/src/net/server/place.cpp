#include "net/server/place.hpp"

#include "actors/refusal.hpp"

namespace troupe::detail {

bool Place::add(Step step, std::string_view input) {
  if (step <= latest_) return false;
  if (input.size() > maxInputBytes || queue_.sizeInBytes() + input.size() > maxWaitingInputBytes)
    refuse("it has sent more input than a seat may");
  queue_.push(step, input);
  latest_ = step;
  return true;
}

std::string_view Place::take(Step step) {
  due_.clear();
  const double allowed = std::max(allowance_.leftAt(static_cast<double>(step.value)), 0.0);
  const std::size_t next = queue_.take(0, step, due_, static_cast<std::size_t>(allowed));
  allowance_.spend(static_cast<double>(due_.size()));
  taken_ = std::min(step, next < queue_.size() ? queue_.stepAt(next) - 1 : latest_);
  queue_.dropUpTo(taken_);

  if (std::exchange(mustLetGo_, false)) {
    InputFormat::append(due_, {InputItem::Verb::set, static_cast<std::size_t>(input::move.column), bytesOf(Vec2{})});
    for (const Input<Button> button : format_->buttons())
      InputFormat::append(due_, {InputItem::Verb::release, static_cast<std::size_t>(button.column)});
  }
  return due_;
}

}  // namespace troupe::detail
