#pragma once

#include <deque>
#include <string>
#include <vector>

namespace troupe::detail {

/// One page's WebSocket. The game never waits for it: the page answers each message with `ack`, so that one that falls
/// behind can be passed over.
class Tab {
 public:
  enum class Payload { text, binary };

  static constexpr std::size_t maxMessageBytes = 8192;

  virtual ~Tab() = default;

  void send(Payload payload, std::string bytes);
  bool isBehind() const;
  bool isOpen() const { return isOpen_; }
  std::vector<std::string> takeMessages();

  virtual void close() = 0;

  /// What the page says that it is, so that it is known again after a reload. It may be empty.
  std::string token;
  /// Whether it has a renderer of its own, and so gets its seat's encoded frames in place of packets.
  bool wantsFrames = false;

 protected:
  /// Returns false if the page has sent too much.
  bool receive(std::string message);

  /// Begins to write the first of `unwritten`, and goes on until there is none.
  virtual void write() = 0;

  std::deque<std::pair<Payload, std::string>> unwritten;
  void noteClosed() { isOpen_ = false; }

 private:
  bool isOpen_ = true;
  std::vector<std::string> received_;
  std::deque<std::size_t> unanswered_;  ///< The sizes of those that were sent, written or not.
};

}  // namespace troupe::detail
