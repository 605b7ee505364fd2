#pragma once

#include <string>

namespace troupe::detail {

/// The message of the exception that is being handled. A StepError, which has its own, is thrown on instead.
std::string currentCause();

}  // namespace troupe::detail
