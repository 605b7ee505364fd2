#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <span>
#include <troupe/core/error.hpp>
#include <troupe/core/value.hpp>

namespace troupe::detail {

/// The exit status. Of several outcomes, the greatest counts.
enum class Status { ok = 0, checkFailed = 1, badInput = 2, simulationFailed = 3, interrupted = 130 };

/// A command's outcome: printed as it comes, for people, or gathered into one JSON object for `--json`.
class Report {
 public:
  explicit Report(bool json) : json_(json) {}

  /// Moves to standard error if this output of the command is standard output, by any name.
  void makeWayFor(const std::filesystem::path& output);

  /// A line for people.
  template <class... Args>
  void say(fmt::format_string<Args...> format, Args&&... args) {
    if (!json_) print(out_, fmt::format(format, std::forward<Args>(args)...));
  }
  /// A key of the JSON object.
  Value& operator[](std::string_view key) { return result_[key]; }

  void warn(const std::string& message);
  /// Warnings about places in files, with what comes of them. None is held back.
  void warnOf(std::span<const Problem> problems, std::string_view outcome = {});
  void fail(Status status) { status_ = std::max(status_, status); }
  void error(Status status, const std::string& message);
  /// Reports what `work` throws, if anything, and returns whether it ran to its end. `file` is what it is about.
  bool attempt(const std::function<void()>& work, std::string_view file = {});

  /// The text of the problems of the last attempt that failed.
  const std::string& lastFailure() const { return lastFailure_; }

  /// Prints the JSON object, if one is wanted, and returns the exit status.
  int finish();

 private:
  static void print(std::FILE* to, const std::string& line);
  void problem(const Problem& found);

  bool json_;
  std::FILE* out_ = stdout;
  Status status_ = Status::ok;
  Value result_ = Value::map({{"ok", true}, {"errors", Value::list({})}, {"warnings", Value::list({})}});
  std::string lastFailure_;
  std::size_t warningCount_ = 0;
};

}  // namespace troupe::detail
