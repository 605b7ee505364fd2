#pragma once

#include <troupe/net/client.hpp>

#include "viewer/page_colliders.hpp"
#include "viewer/tab_host.hpp"
#include "viewer/tab_session.hpp"

namespace troupe::detail {

/// An online match in a host's tabs. Every tab shows and plays the client's one seat, so a reload loses nothing.
class LiveMatch {
 public:
  /// The tabs get the assets of this level or, if it is empty, those of the game's own.
  LiveMatch(net::Client& client, TabHost& host, const std::string& level, Warn warn);

  /// Lets tabs come and go, and gives the client their input. Call it before each update of the client.
  void attend();
  /// The client's world shows a new step.
  void show();

  bool hasTabs() const { return !tabs_.empty(); }

 private:
  void add(const Command& command);

  net::Client* client_;
  TabHost* host_;
  Warn warn_;
  LivePackets packets_;
  Value greeting_;
  std::vector<TabSession> tabs_;
  PageColliders colliders_;
  bool wasWaiting_ = false;
};

}  // namespace troupe::detail
