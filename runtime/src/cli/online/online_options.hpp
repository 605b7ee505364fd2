#pragma once

#include "cli/commands.hpp"

// The commands for playing online. A path that was not given is empty.
namespace troupe::detail {

struct ServeOptions {
  std::string level;
  std::string listen = "127.0.0.1";
  std::optional<int> port;
  std::optional<int> players;
  std::optional<std::int64_t> steps;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> set;
  std::string invite = "invite.txt";
  std::string record;
  std::string hashes;
};

struct JoinOptions {
  std::string invite;
  std::string server;
  std::string ticket;
  bool watch = false;
  std::string script;
  bool bot = false;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> set;
  std::string hashes;
  std::string level;  ///< For the page, as is the port.
  std::optional<int> port;
};

struct NetTestOptions {
  std::string level;
  std::optional<int> players;
  std::optional<int> latency;  ///< In milliseconds, as is the jitter.
  std::optional<int> jitter;
  double loss = 0;  ///< In percent.
  std::optional<std::int64_t> steps;
  bool bot = false;
  std::optional<std::uint64_t> seed;
  std::vector<std::string> set;
  std::string record;
};

void serveCommand(const Game& game, const ServeOptions& options, Report& report);
void joinCommand(const Game& game, const JoinOptions& options, Report& report);
void netTestCommand(const Game& game, const NetTestOptions& options, Report& report);

}  // namespace troupe::detail
