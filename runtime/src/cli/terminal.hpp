#pragma once

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <string>

namespace troupe::detail {

/// A line on standard error and at once, whatever form the result takes.
void announce(const std::string& line);

/// Shows on standard error how far a run is, if that is a terminal and the run takes long enough to wonder.
class Progress {
 public:
  explicit Progress(std::int64_t total, const char* unit = "steps");
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(std::int64_t done);
  /// Frees the line for other output.
  void clear();

 private:
  std::int64_t total_;
  const char* unit_;
  bool wanted_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
};

/// While it exists, SIGINT, SIGTERM, SIGHUP and SIGPIPE only ask to stop, so that files can be completed. A second
/// SIGINT or SIGTERM kills.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static bool requested();

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

  std::array<struct sigaction, signals.size()> before_{};
};

}  // namespace troupe::detail
