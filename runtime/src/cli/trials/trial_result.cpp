#include "cli/trials/trial_result.hpp"

#include <algorithm>
#include <charconv>
#include <troupe/io/json.hpp>

namespace troupe::detail {
namespace {

constexpr std::array<std::string_view, 4> failureKinds{"expectation", "step", "crash", "input"};

/// Every failure of a run names its step as `step N`.
struct StepInMessage {
  explicit StepInMessage(std::string_view message) : rest(message) {
    constexpr std::string_view word = "step ";
    const std::size_t at = message.find(word);
    if (at == std::string_view::npos) return;
    rest = {std::from_chars(message.data() + at + word.size(), message.data() + message.size(), step.value).ptr,
            message.data() + message.size()};
  }

  Step step;
  std::string_view rest;
};

std::string gistOf(const Failure& failure) {
  const std::string_view message = failure.message;
  const bool isOfScript = failure.kind == Failure::Kind::expectation;  // Then it may begin with a path.
  std::string gist;
  for (const char letter : isOfScript ? message.substr(message.find(": expected ")) : StepInMessage(message).rest) {
    const bool isLeftOut = !isOfScript || gist.ends_with('#');
    if (!isLeftOut || std::string_view("0123456789.-").find(letter) == std::string_view::npos) gist += letter;
  }
  return gist;
}

}  // namespace

Value lineOf(const Failure& failure) {
  return Value::map({{"ok", false},
                     {"step", failure.step.value},
                     {"failure", failureKinds.at(static_cast<std::size_t>(failure.kind))},
                     {"error", failure.message}});
}

Status Failure::status() const {
  return kind == Kind::expectation ? Status::checkFailed
         : kind == Kind::input     ? Status::badInput
                                   : Status::simulationFailed;
}

bool Failure::isLike(const Failure& other) const { return kind == other.kind && gistOf(*this) == gistOf(other); }

TrialResult TrialResult::of(const Ending& ending) {
  if (ending.crashed) {
    const std::size_t words = ending.text.find("the game crashed");
    const std::string message = words != std::string::npos ? ending.text.substr(words, ending.text.size() - words - 1)
                                                           : "the game's process ended before the match did";
    const Failure crash{Failure::Kind::crash, StepInMessage(message).step, message};
    return {lineOf(crash), crash};
  }
  TrialResult result{fromJson(ending.text)};
  if (const Value* kind = result.line.find("failure")) {
    result.failure = {
        static_cast<Failure::Kind>(std::ranges::find(failureKinds, *kind->asText()) - failureKinds.begin()),
        Step{*result.line["step"].toInteger()}, *result.line["error"].asText()};
  }
  return result;
}

}  // namespace troupe::detail
