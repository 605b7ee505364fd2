#include "viewer/tab.hpp"

#include <numeric>
#include <utility>

namespace troupe::detail {
namespace {

constexpr std::size_t maxUnansweredMessages = 120;
constexpr std::size_t maxUnansweredBytes = std::size_t{8} << 20U;
constexpr std::size_t maxWaitingMessages = 1024;

}  // namespace

void Tab::send(Payload payload, std::string bytes) {
  if (!isOpen_) return;
  unanswered_.push_back(bytes.size());
  unwritten.emplace_back(payload, std::move(bytes));
  if (unwritten.size() == 1) write();
}

bool Tab::isBehind() const {
  return unanswered_.size() >= maxUnansweredMessages ||
         std::reduce(unanswered_.begin(), unanswered_.end()) >= maxUnansweredBytes;
}

std::vector<std::string> Tab::takeMessages() { return std::exchange(received_, {}); }

bool Tab::receive(std::string message) {
  if (message != "ack") {
    received_.push_back(std::move(message));
  } else if (unanswered_.size() > unwritten.size()) {
    unanswered_.pop_front();
  }
  return received_.size() <= maxWaitingMessages;
}

}  // namespace troupe::detail
