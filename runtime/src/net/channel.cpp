#include "net/channel.hpp"

#include <algorithm>
#include <cmath>

namespace troupe::detail {
namespace {

/// A message starts with a count that holds its size and its kind.
constexpr std::uint64_t kindCount = 16;
constexpr std::uint64_t maxStreamBytes = std::uint64_t{1} << 56U;
constexpr std::size_t maxCountBytes = 9;

/// Up to so many bytes are repeated in each flush.
constexpr std::size_t repeatedBytes = 4096;
constexpr std::size_t leastInFlight = 32;
constexpr std::size_t maxSegmentsInFlush = 64;
constexpr double signOfLifeSeconds = 0.25;
/// How long the other side may take to flush.
constexpr double answerSeconds = 0.06;

std::uint16_t millisecondsOf(double seconds) { return static_cast<std::uint16_t>(std::llround(seconds * 1000)); }

/// Frees what a large message has taken, and moves the rest only when that is cheap beside what goes.
bool dropFront(std::string& bytes, std::size_t count) {
  constexpr std::size_t roomToKeep = 65536;
  if (count < bytes.size() - count) return false;
  bytes.erase(0, count);
  if (count > roomToKeep || (bytes.capacity() > 4 * roomToKeep && bytes.size() < roomToKeep)) bytes.shrink_to_fit();
  return true;
}

}  // namespace

Channel::Channel(net::Transport& transport, net::ConnectionId connection, std::size_t maxMessageBytes)
    : transport_(&transport),
      connection_(connection),
      maxMessageBytes_(maxMessageBytes),
      flushedAt_(transport.now() - signOfLifeSeconds),
      heardAt_(transport.now()),
      progressAt_(heardAt_),
      periodStart_(heardAt_) {}

void Channel::post(MessageKind kind, std::string_view head, std::string_view rest) {
  appendCount(outgoing_, (head.size() + rest.size()) * kindCount + static_cast<std::uint64_t>(kind));
  outgoing_.append(head).append(rest);
}

bool Channel::hasNews() const { return backlog() > 0 || owesAcknowledgement_ || sinceFlush() >= signOfLifeSeconds; }

void Channel::flush() {
  flushedAt_ = transport_->now();
  owesAcknowledgement_ = false;
  if (backlog() <= segmentBytes) return sendPacket(acknowledged_, end());
  if (!sendSegments()) sendPacket(end(), end());
}

Channel::Segment& Channel::segment(std::uint64_t number) {
  Segment& slot = segments_[number % windowSegments];
  return slot.number == number ? slot : slot = {number};
}

/// Returns whether it sent any.
bool Channel::sendSegments() {
  // Loss says little about a path that drops packets at random, so the rate follows what arrives.
  const double period = leastRoundTrip_ + answerSeconds;
  if (const double seconds = flushedAt_ - periodStart_; seconds >= period) {
    maxInFlight_ =
        static_cast<std::size_t>(3 * static_cast<double>(std::exchange(arrivedInPeriod_, 0)) * period / seconds);
    periodStart_ = flushedAt_;
  }

  const std::uint64_t first = acknowledged_ / segmentBytes;
  const std::uint64_t last = std::min(first + windowSegments - 1, (end() - 1) / segmentBytes);
  const auto endOf = [&](std::uint64_t number) { return std::min((number + 1) * segmentBytes, end()); };
  const double overdue = flushedAt_ - 1.25 * roundTrip_.value_or(0.2) - answerSeconds;
  const auto isInFlight = [&](const Segment& each) {
    return backlog() > repeatedBytes && !each.hasArrived && each.sentUpTo == endOf(each.number) &&
           each.sentAt > overdue;
  };
  std::size_t inFlight = 0;
  for (std::uint64_t number = first; number <= last; ++number) inFlight += isInFlight(segment(number)) ? 1 : 0;

  std::size_t sent = 0;
  for (std::uint64_t number = first; number <= last; ++number) {
    if (sent == maxSegmentsInFlush || inFlight + sent >= std::max(maxInFlight_, leastInFlight)) break;
    Segment& each = segment(number);
    if (each.hasArrived || isInFlight(each)) continue;
    each = {number, endOf(number), flushedAt_};
    sendPacket(std::max(number * segmentBytes, acknowledged_), each.sentUpTo);
    ++sent;
  }
  return sent > 0;
}

void Channel::sendPacket(std::uint64_t first, std::uint64_t last) {
  std::array<char, windowSegments / 8> bits{};
  std::size_t used = 0;
  for (const auto& [offset, bytes] : early_) {
    if (bytes.size() < segmentBytes) continue;
    const auto bit = static_cast<std::size_t>(offset / segmentBytes - received_ / segmentBytes);
    bits[bit / 8] = static_cast<char>(static_cast<unsigned char>(bits[bit / 8]) | 1U << bit % 8);
    used = bit / 8 + 1;
  }
  const auto echo = static_cast<std::uint16_t>(theirTime_ + millisecondsOf(flushedAt_ - heardAt_));
  packet_.assign(bytesOf(millisecondsOf(flushedAt_))).append(bytesOf(echo));
  appendCount(packet_, received_);
  appendSection(packet_, {bits.data(), used});
  appendCount(packet_, first);
  packet_.append(outgoing_, static_cast<std::size_t>(first - outgoingStart_), static_cast<std::size_t>(last - first));
  transport_->send(connection_, packet_);
}

void Channel::receive(std::string_view packet) {
  ByteReader in(packet, "a packet");
  const auto time = in.raw<std::uint16_t>();
  const auto echo = in.raw<std::uint16_t>();
  const std::uint64_t upTo = in.count(end());
  const std::string_view beyond = in.take(in.count(windowSegments / 8));
  const std::uint64_t offset = in.count(maxStreamBytes);
  in.require(in.left() <= segmentBytes, "it is too long");

  heardAt_ = transport_->now();
  theirTime_ = time;
  if (upTo > 0) measure(echo);  // Until then, it has had no time to echo.
  takeAcknowledgement(upTo, beyond);
  if (!in.atEnd()) takeBytes(offset, in.rest());
}

void Channel::measure(std::uint16_t echo) {
  // A packet that has waited out a stall says nothing of the path.
  const double seconds =
      std::clamp(static_cast<std::int16_t>(millisecondsOf(heardAt_) - echo) / 1000.0, 0.0, awaySeconds);
  leastRoundTrip_ = std::min(leastRoundTrip_, seconds);
  roundTrip_ = roundTrip_ ? std::lerp(*roundTrip_, std::min(seconds, 2 * *roundTrip_ + answerSeconds), 0.125) : seconds;
}

void Channel::takeAcknowledgement(std::uint64_t upTo, std::string_view beyond) {
  if (upTo < acknowledged_) return;
  const std::size_t before = arrivedInPeriod_;
  const auto arrive = [&](std::uint64_t number) {
    arrivedInPeriod_ += std::exchange(segment(number).hasArrived, true) ? 0 : 1;
  };
  for (std::uint64_t number = acknowledged_ / segmentBytes; number < upTo / segmentBytes; ++number) arrive(number);
  for (std::size_t bit = 0; bit < beyond.size() * 8; ++bit) {
    const std::uint64_t number = upTo / segmentBytes + bit;
    if ((static_cast<unsigned char>(beyond[bit / 8]) >> bit % 8 & 1U) != 0 && number < end() / segmentBytes)
      arrive(number);
  }
  if (upTo > acknowledged_ || upTo == end() || arrivedInPeriod_ > before) progressAt_ = heardAt_;
  acknowledged_ = upTo;
  if (dropFront(outgoing_, static_cast<std::size_t>(upTo - outgoingStart_))) outgoingStart_ = upTo;
}

void Channel::takeBytes(std::uint64_t offset, std::string_view bytes) {
  owesAcknowledgement_ = true;
  if (offset > received_) {
    const bool isSegment =
        offset % segmentBytes == 0 && offset / segmentBytes < received_ / segmentBytes + windowSegments;
    if (isSegment && bytes.size() > early_[offset].size()) early_[offset] = bytes;
    return;
  }
  if (dropFront(incoming_, readUpTo_)) readUpTo_ = 0;
  const auto append = [&](std::uint64_t from, std::string_view more) {
    if (from + more.size() <= received_) return;
    incoming_ += more.substr(static_cast<std::size_t>(received_ - from));
    received_ = from + more.size();
  };
  append(offset, bytes);
  for (; !early_.empty() && early_.begin()->first <= received_; early_.erase(early_.begin()))
    append(early_.begin()->first, early_.begin()->second);
}

std::optional<Channel::Message> Channel::next() {
  const std::string_view unread = std::string_view(incoming_).substr(readUpTo_);
  const auto endsCount = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  if (unread.size() < maxCountBytes && std::ranges::none_of(unread, endsCount)) return std::nullopt;

  ByteReader in(unread, "a message");
  const std::uint64_t head = in.count(maxStreamBytes);
  in.require(head / kindCount <= maxMessageBytes_, "it is too long");
  if (head / kindCount > in.left()) return std::nullopt;
  const std::string_view content = in.take(head / kindCount);
  readUpTo_ += in.position();
  return Message{static_cast<MessageKind>(head % kindCount), {content, "a message"}};
}

}  // namespace troupe::detail
