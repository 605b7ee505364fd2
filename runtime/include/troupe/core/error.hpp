#pragma once

#include <stdexcept>
#include <string>
#include <troupe/core/ids.hpp>
#include <vector>

namespace troupe {

/// The base of all that Troupe throws. Thrown itself for a misuse of the API, or a file that cannot be written.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One fault in a file or a value. The line and column count from 1, and are 0 where they are not known.
struct Problem {
  std::string file;
  int line = 0;
  int column = 0;
  std::string message;

  /// `file:line:column: error: message`, without the parts that are not known.
  std::string text() const;
};

/// A level, script, save or replay was refused, and nothing has changed. `what()` has a line for each problem.
class InputError : public Error {
 public:
  explicit InputError(std::vector<Problem> problems);
  /// A fault of a file as a whole.
  InputError(std::string file, std::string message);

  /// At least one, in the order of their places.
  const std::vector<Problem>& problems() const { return problems_; }

 private:
  std::vector<Problem> problems_;
};

/// A step failed. The world refuses to step again until it is restored or reset.
class StepError : public Error {
 public:
  StepError(Step step, const std::string& cause);

  /// The step that failed.
  Step step() const { return step_; }

 private:
  Step step_;
};

}  // namespace troupe
