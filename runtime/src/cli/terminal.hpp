#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace troupe::detail {

/// A line on standard error and at once, whatever form the result takes.
void announce(const std::string& line);

/// Shows on standard error how far a run is, if that is a terminal and the run takes long enough to wonder.
class Progress {
 public:
  /// The total is 0 if it is not known.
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

/// While it exists, Ctrl+C and its like only ask to stop, so that files can be completed. See `catchStops`.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static bool requested();
};

}  // namespace troupe::detail
