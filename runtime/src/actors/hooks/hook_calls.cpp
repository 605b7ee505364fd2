#include "actors/hooks/hook_calls.hpp"

#include <fmt/format.h>

namespace troupe::detail {

std::string currentCause() {
  try {
    throw;
  } catch (const StepError&) {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  } catch (...) {
    return "something that is not a std::exception was thrown";
  }
}

void HookCalls::failInGame(std::string_view name) const {
  const std::string cause = currentCause();
  throw StepError(context_->now(), fmt::format("in {} of the game: {}", name, cause));
}

void HookCalls::failTooDeep() { throw Error(fmt::format("hooks set each other off more than {} deep", maxDepth)); }

}  // namespace troupe::detail
