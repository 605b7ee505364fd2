#include "net/client/uplink.hpp"

#include <fmt/format.h>

#include "net/build_facts.hpp"

namespace troupe::detail {
namespace {

constexpr double reconnectSeconds = 3;
/// A flush follows an input if the last was so long ago, and comes by itself after the second time.
constexpr double flushAfterInputSeconds = 0.008;
constexpr double flushAnywaySeconds = 0.025;
constexpr int goodbyes = 3;

}  // namespace

Uplink::Uplink(const Game& game, net::Transport& transport, const net::ClientOptions& options)
    : transport_(&transport) {
  if (options.ticket.size() != ticketLength) throw Error(fmt::format("a ticket has {} characters", ticketLength));
  appendCount(hello_, protocolVersion);
  hello_ += options.ticket;
  appendCount(hello_, options.watch ? 1 : 0);
  BuildFacts(game).appendTo(build_);
  connect({});
}

void Uplink::connect(net::ConnectionId connection) {
  head_ = hello_;
  appendCount(head_, holder);
  channel_.emplace(*transport_, connection, maxServerMessageBytes).post(MessageKind::hello, head_, build_);
  progress = {};
  reconnectAt_ = silence_ + reconnectSeconds;
}

void Uplink::pass(double seconds) {
  // Time in which this side was not listening is no sign that the server has gone.
  silence_ += std::min(seconds, reconnectSeconds / 10);
  if (silence_ < reconnectAt_) return;
  transport_->close(channel_->connection());
  connect(net::ConnectionId{static_cast<std::uint64_t>(channel_->connection()) + 1});
}

std::optional<Channel::Message> Uplink::receive() {
  while (true) {
    if (auto message = channel_->next()) return message;
    const std::optional<net::Packet> packet = transport_->receive();
    if (!packet) return std::nullopt;
    channel_->receive(packet->bytes);
    silence_ = 0;
    reconnectAt_ = reconnectSeconds;
  }
}

void Uplink::sendReady(const InputQueue& pending) {
  progress.isReady = true;
  channel_->post(MessageKind::ready);
  for (std::size_t position = 0; position < pending.size(); ++position)
    sendInput(pending.stepAt(position), pending.bytesAt(position));
}

void Uplink::sendInput(Step step, std::string_view input) {
  head_.clear();
  appendCount(head_, step - std::exchange(progress.lastInput, step));
  channel_->post(MessageKind::input, head_, input);
}

void Uplink::askForState(Step desync) {
  if (std::exchange(progress.hasAskedForState, true)) return;
  head_.clear();
  appendCount(head_, desync.value);
  channel_->post(MessageKind::askState, head_);
}

void Uplink::flush(bool afterInput) {
  if (channel_->hasNews() && channel_->sinceFlush() >= (afterInput ? flushAfterInputSeconds : flushAnywaySeconds))
    channel_->flush();
}

void Uplink::sayGoodbye(bool leaves) {
  if (leaves) channel_->post(MessageKind::leave);
  for (int copy = 0; copy < goodbyes; ++copy) channel_->flush();
}

}  // namespace troupe::detail
