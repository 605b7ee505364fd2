#pragma once

#include <chrono>
#include <csignal>
#include <cstdint>

namespace troupe::detail {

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

/// While it exists, the first SIGINT or SIGTERM only asks to stop, so that files can be completed. A second one kills.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static bool requested();

 private:
  struct sigaction interrupt_{};
  struct sigaction terminate_{};
};

}  // namespace troupe::detail
