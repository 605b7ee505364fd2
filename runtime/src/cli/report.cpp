#include "cli/report.hpp"

#include <utility>

#include "io/files/destination.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t maxWarnings = 20;

}  // namespace

void Report::print(std::FILE* to, const std::string& line) {
  std::fflush(stdout);  // So that the two streams keep their order where they share a file.
  std::fputs((line + '\n').c_str(), to);
}

void Report::warn(const std::string& message) {
  if (++warningCount_ > maxWarnings) return;
  result_["warnings"].asList()->emplace_back(message);
  if (!json_) print(stderr, "warning: " + message);
}

void Report::warnOf(std::span<const Problem> problems, std::string_view outcome) {
  for (const Problem& found : problems) {
    const std::string place = found.line != 0 ? fmt::format("{}:{}:{}: ", found.file, found.line, found.column) : "";
    const std::string message = outcome.empty() ? found.message : fmt::format("{}: {}", outcome, found.message);
    result_["warnings"].asList()->emplace_back(place + message);
    if (!json_) print(stderr, fmt::format("{}warning: {}", place, message));
  }
}

void Report::makeWayFor(const std::filesystem::path& output) {
  if (Destination(output).isStandardOutput()) out_ = stderr;
}

void Report::problem(const Problem& found) {
  lastFailure_.append(lastFailure_.empty() ? "" : "\n").append(found.text());
  Value entry = Value::map({{"message", found.message}});
  if (!found.file.empty()) entry["file"] = found.file;
  if (found.line != 0) {
    entry["line"] = found.line;
    entry["column"] = found.column;
  }
  result_["errors"].asList()->push_back(std::move(entry));
  if (!json_) print(stderr, found.text());
}

void Report::error(Status status, const std::string& message) {
  fail(status);
  problem({.message = message});
}

bool Report::attempt(const std::function<void()>& work, std::string_view file) {
  const auto failWith = [&](Status status, const char* message) {
    fail(status);
    problem({.file = std::string(file), .message = message});
  };
  try {
    lastFailure_.clear();
    work();
    return true;
  } catch (const InputError& refusal) {
    fail(Status::badInput);
    for (const Problem& found : refusal.problems()) problem(found);
  } catch (const StepError& failure) {
    failWith(Status::simulationFailed, failure.what());
  } catch (const std::bad_alloc&) {
    failWith(Status::badInput, "out of memory; lower the capacities, or the number of actors");
  } catch (const std::exception& other) {
    failWith(Status::badInput, other.what());
  }
  return false;
}

int Report::finish() {
  if (warningCount_ > maxWarnings) {
    const std::size_t more = std::exchange(warningCount_, 0) - maxWarnings;
    warn(fmt::format("{} more warnings are not shown; --trace has them all", more));
  }
  result_["ok"] = status_ == Status::ok;
  if (json_) print(out_, toJson(result_));
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    print(stderr, "error: cannot write to standard output");
    fail(Status::badInput);
  }
  return static_cast<int>(status_);
}

}  // namespace troupe::detail
