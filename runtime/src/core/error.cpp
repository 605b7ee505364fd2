#include <fmt/format.h>

#include <troupe/core/error.hpp>

namespace troupe {
namespace {

std::string lines(const std::vector<Problem>& problems) {
  std::string text;
  for (const Problem& problem : problems) {
    if (!text.empty()) text += '\n';
    text += problem.text();
  }
  return text;
}

}  // namespace

std::string Problem::text() const {
  if (file.empty()) return fmt::format("error: {}", message);
  if (line == 0) return fmt::format("{}: error: {}", file, message);
  return fmt::format("{}:{}:{}: error: {}", file, line, column, message);
}

InputError::InputError(std::vector<Problem> problems) : Error(lines(problems)), problems_(std::move(problems)) {}

InputError::InputError(std::string file, std::string message)
    : InputError({{.file = std::move(file), .message = std::move(message)}}) {}

StepError::StepError(Step step, const std::string& cause)
    : Error(fmt::format("step {}: {}", step.value, cause)), step_(step) {}

}  // namespace troupe
