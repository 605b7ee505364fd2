#include "net/server/session.hpp"

#include "actors/limits.hpp"

namespace troupe::detail {
namespace {

constexpr double packetsASecond = 500;
constexpr double greetingSeconds = 5;
constexpr double closingSeconds = 3;
constexpr double betweenStatesSeconds = 1;
constexpr double betweenTimingsSeconds = 0.1;
/// A flush follows a step if the last was so long ago, which is every other step at 60 a second.
constexpr double betweenFlushesSeconds = 0.025;
/// Beyond its largest message, a client may leave so much unacknowledged. It is sent a state only below the second
/// limit.
constexpr std::size_t maxBacklogBytes = std::size_t{1} << 20U;
constexpr std::size_t smallBacklogBytes = std::size_t{64} << 10U;

}  // namespace

Session::Session(net::Transport& transport, net::ConnectionId connection)
    : channel(transport, connection, maxClientMessageBytes),
      transport_(&transport),
      packets_(packetsASecond, packetsASecond),
      since_(transport.now()) {}

void Session::welcome(Place* own) {
  place = own;
  stage_ = Stage::outOfStep;
  if (place != nullptr) viewpoint_.seat = place->seat;
  head_.clear();
  appendCount(head_, place != nullptr ? place->seat.index + 1 : 0);
  appendCount(head_, place != nullptr ? place->latestInput().value : 0);
  appendCount(head_, place != nullptr ? place->holder : 0);
  channel.post(MessageKind::welcome, head_);
}

Step Session::timeInput(ByteReader& in, double arrival, int stepRate) {
  const auto steps = static_cast<std::int64_t>(in.count(maxStep.value));
  lastInput_ = lastInput_ + steps;
  const double early = (static_cast<double>(lastInput_.value) - arrival) / stepRate;
  in.require(steps > 0 && early <= 2 * maxLeadSeconds, "an input is out of order, or too far ahead");
  if (!timing_) timing_ = {lastInput_, transport_->now(), early, early};
  timing_->worst = std::min(timing_->worst, early);
  timing_->best = std::max(timing_->best, early);
  return lastInput_;
}

void Session::sendTiming() {
  if (!timing_ || transport_->now() - timing_->since < betweenTimingsSeconds) return;
  head_.clear();
  appendCount(head_, timing_->first.value);
  for (const double seconds : {timing_->worst, timing_->best})
    head_ += bytesOf(static_cast<std::int16_t>(std::clamp<double>(seconds * 1000, INT16_MIN, INT16_MAX)));
  channel.post(MessageKind::timing, head_);
  timing_.reset();
}

void Session::breakOff() {
  if (stage_ == Stage::inStep) stage_ = Stage::outOfStep;
}

bool Session::isOwedState() const {
  if (isAway() || channel.backlog() > smallBacklogBytes) return false;
  const bool mayAsk = stage_ == Stage::inStep && transport_->now() - *stateSentAt_ >= betweenStatesSeconds;
  return stage_ == Stage::outOfStep || (hasAskedForState && mayAsk);
}

void Session::appendLag(Step now) { appendCount(head_, place != nullptr ? now - place->takenUpTo() : 0); }

void Session::sendState(Feed& feed, Step now) {
  const std::string_view state = feed.state(viewpoint_);
  head_.clear();
  appendCount(head_, now.value);
  appendLag(now);
  channel.post(MessageKind::state, head_, state);
  stage_ = Stage::inStep;
  hasAskedForState = false;
  stateSentAt_ = transport_->now();
  largestBytes_ = std::max(largestBytes_, state.size());
}

void Session::sendStep(Feed& feed, Step now) {
  if (channel.backlog() > largestBytes_ + maxBacklogBytes) breakOff();
  if (stage_ != Stage::inStep) return;
  head_.clear();
  appendLag(now);
  const std::string_view step = feed.step(viewpoint_);
  channel.post(MessageKind::step, head_, step);
  largestBytes_ = std::max(largestBytes_, step.size());
  sendTiming();
}

void Session::flush(bool afterStep) {
  const bool isDue = channel.sinceFlush() >= (afterStep ? 1 : 2) * betweenFlushesSeconds;
  if (isDue && channel.hasNews() && channel.sinceHeard() <= awaySeconds) channel.flush();
}

void Session::close(Farewell farewell, std::string_view reason) {
  if (stage_ == Stage::closing) return;
  stage_ = Stage::closing;
  since_ = transport_->now();
  place = nullptr;
  channel.post(MessageKind::end, bytesOf(farewell), reason);
}

bool Session::isDone() const {
  const double seconds = transport_->now() - since_;
  if (stage_ == Stage::greeting) return seconds > greetingSeconds;
  if (stage_ != Stage::closing) return channel.sinceProgress() > keepSeatSeconds;
  return channel.backlog() == 0 || std::min(seconds, channel.sinceProgress()) > closingSeconds ||
         seconds > keepSeatSeconds;
}

}  // namespace troupe::detail
