#pragma once

#include <span>
#include <string>

namespace troupe::detail {

struct TestCase {
  enum class Outcome { passed, failed, error };

  std::string name;
  Outcome outcome = Outcome::passed;
  std::string text;  ///< What went wrong. Its first line is the summary.
  double seconds = 0;
};

/// A report that CI services can show.
std::string junitXml(std::string_view suite, std::span<const TestCase> cases);

}  // namespace troupe::detail
