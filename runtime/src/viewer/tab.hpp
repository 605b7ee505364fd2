#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

struct mg_connection;

namespace troupe::detail {

/// One page's WebSocket. The game never waits for it: a thread of its own writes, and the page answers each message
/// with `ack`, so that one that falls behind can be passed over.
class Tab {
 public:
  enum class Payload { text, binary };

  static constexpr std::size_t maxMessageBytes = 8192;

  explicit Tab(mg_connection* connection);
  Tab(const Tab&) = delete;
  Tab& operator=(const Tab&) = delete;
  ~Tab() { close(); }

  // For the game's thread.
  void send(Payload payload, std::string bytes);
  bool isBehind() const;
  bool isOpen() const;
  std::vector<std::string> takeMessages();

  // For the connection's thread.
  /// Returns false if the page has sent too much, or can no longer be written to.
  bool receive(std::string_view message);
  /// After this the connection is not touched again.
  void close();

 private:
  void writeAll(mg_connection* connection);

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  bool open_ = true;
  std::vector<std::string> received_;
  std::deque<std::pair<Payload, std::string>> unwritten_;
  std::deque<std::size_t> unanswered_;  ///< The sizes of those that were sent, written or not.
  std::thread writer_;
};

}  // namespace troupe::detail
