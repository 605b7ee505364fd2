#pragma once

#include <troupe/world/world.hpp>

#include "actors/hooks/profiler.hpp"
#include "cli/report.hpp"
#include "io/files/output_file.hpp"

namespace troupe::detail {

/// Times a world's steps for as long as it exists.
class Profile {
 public:
  explicit Profile(World& world);
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;
  ~Profile();

  /// Writes Chrome's trace format, and reports the tables. A step that failed counts as far as it came.
  void finish(OutputFile& file, Report& report);

 private:
  void writeTrace(OutputFile& file) const;
  void summarise(Report& report) const;

  World* world_;
  std::int64_t firstStep_;
  Profiler profiler_;
};

}  // namespace troupe::detail
