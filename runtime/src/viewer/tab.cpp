#include "viewer/tab.hpp"

#include <civetweb.h>

#include <numeric>
#include <utility>

namespace troupe::detail {
namespace {

constexpr std::size_t maxUnansweredMessages = 120;
constexpr std::size_t maxUnansweredBytes = std::size_t{8} << 20U;
constexpr std::size_t maxWaitingMessages = 1024;

}  // namespace

Tab::Tab(mg_connection* connection) : writer_([this, connection] { writeAll(connection); }) {}

void Tab::send(Payload payload, std::string bytes) {
  const std::scoped_lock lock(mutex_);
  unanswered_.push_back(bytes.size());
  unwritten_.emplace_back(payload, std::move(bytes));
  wake_.notify_one();
}

bool Tab::isBehind() const {
  const std::scoped_lock lock(mutex_);
  return unanswered_.size() >= maxUnansweredMessages ||
         std::reduce(unanswered_.begin(), unanswered_.end()) >= maxUnansweredBytes;
}

bool Tab::isOpen() const {
  const std::scoped_lock lock(mutex_);
  return open_;
}

std::vector<std::string> Tab::takeMessages() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(received_, {});
}

bool Tab::receive(std::string_view message) {
  const std::scoped_lock lock(mutex_);
  if (message.size() > maxMessageBytes || received_.size() >= maxWaitingMessages) return false;
  if (message != "ack") {
    received_.emplace_back(message);
  } else if (unanswered_.size() > unwritten_.size()) {
    unanswered_.pop_front();
  }
  return open_;
}

void Tab::close() {
  {
    const std::scoped_lock lock(mutex_);
    open_ = false;
    wake_.notify_one();
  }
  if (writer_.joinable()) writer_.join();
}

void Tab::writeAll(mg_connection* connection) {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [&] { return !open_ || !unwritten_.empty(); });
    if (!open_) return;
    const auto [payload, bytes] = std::move(unwritten_.front());
    unwritten_.pop_front();
    lock.unlock();
    const int opcode = payload == Payload::text ? MG_WEBSOCKET_OPCODE_TEXT : MG_WEBSOCKET_OPCODE_BINARY;
    const int written = mg_websocket_write(connection, opcode, bytes.data(), bytes.size());
    lock.lock();
    if (std::cmp_less(written, bytes.size())) open_ = false;
  }
}

}  // namespace troupe::detail
