#pragma once

#include <fmt/format.h>

#include <troupe/core/error.hpp>

namespace troupe::detail {

/// Turns down a command or a frame, before it has changed anything.
template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> reason, Args&&... args) {
  throw InputError({}, fmt::format(reason, std::forward<Args>(args)...));
}

}  // namespace troupe::detail
