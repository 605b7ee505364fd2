#pragma once

#include <array>
#include <map>
#include <string>
#include <troupe/net/transport.hpp>

#include "core/bytes.hpp"
#include "net/protocol.hpp"

namespace troupe::detail {

/// Messages that arrive whole, once and in order, over packets that do not.
///
/// The messages form one stream of bytes. While little of it is unacknowledged, each flush repeats all of that, so a
/// loss costs only the time until the next flush. More than that is sent in segments, at the rate at which they arrive,
/// and a segment is repeated only when it is overdue.
///
/// A packet has its time and an echo of the other side's, each as uint16 milliseconds; how much of the other stream has
/// arrived; a section with a bit for each segment that has arrived beyond that; and where its own bytes belong.
class Channel {
 public:
  struct Message {
    MessageKind kind;
    ByteReader content;  ///< It lasts until the next `receive`.
  };

  /// `maxMessageBytes` is for those that it receives.
  Channel(net::Transport& transport, net::ConnectionId connection, std::size_t maxMessageBytes);

  /// The content is the two parts, one after the other.
  void post(MessageKind kind, std::string_view head = {}, std::string_view rest = {});

  /// Whether a flush would say anything new, or it is time for a sign of life.
  bool hasNews() const;
  void flush();

  /// Both throw an InputError for what no Channel would have sent.
  void receive(std::string_view packet);
  std::optional<Message> next();

  net::ConnectionId connection() const { return connection_; }

  /// The bytes that are not acknowledged yet.
  std::size_t backlog() const { return static_cast<std::size_t>(end() - acknowledged_); }

  // In seconds.
  double sinceFlush() const { return transport_->now() - flushedAt_; }
  double sinceHeard() const { return transport_->now() - heardAt_; }
  /// Since a packet acknowledged something new, or left nothing to acknowledge.
  double sinceProgress() const { return transport_->now() - progressAt_; }
  double roundTrip() const { return roundTrip_.value_or(0); }

 private:
  static constexpr std::size_t segmentBytes = 1024;
  static constexpr std::size_t windowSegments = 256;

  struct Segment {
    std::uint64_t number = UINT64_MAX;
    std::uint64_t sentUpTo = 0;
    double sentAt = 0;
    bool hasArrived = false;
  };

  std::uint64_t end() const { return outgoingStart_ + outgoing_.size(); }
  Segment& segment(std::uint64_t number);
  bool sendSegments();
  void sendPacket(std::uint64_t first, std::uint64_t last);
  void measure(std::uint16_t echo);
  void takeAcknowledgement(std::uint64_t upTo, std::string_view beyond);
  void takeBytes(std::uint64_t offset, std::string_view bytes);

  net::Transport* transport_;
  net::ConnectionId connection_;
  std::size_t maxMessageBytes_;
  double flushedAt_;
  double heardAt_;
  double progressAt_;
  std::uint16_t theirTime_ = 0;
  std::optional<double> roundTrip_;
  std::string packet_;

  std::string outgoing_;
  std::uint64_t outgoingStart_ = 0;
  std::uint64_t acknowledged_ = 0;
  std::array<Segment, windowSegments> segments_;  ///< By the low bits of their numbers.
  double leastRoundTrip_ = 1;
  double periodStart_;
  std::size_t arrivedInPeriod_ = 0;  ///< In segments, as is the next.
  std::size_t maxInFlight_ = 0;

  std::string incoming_;
  std::size_t readUpTo_ = 0;  ///< Of `incoming_`.
  std::uint64_t received_ = 0;
  std::map<std::uint64_t, std::string> early_;  ///< Segments after a gap, by their offsets.
  bool owesAcknowledgement_ = false;
};

}  // namespace troupe::detail
