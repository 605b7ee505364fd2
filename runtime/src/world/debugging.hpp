#pragma once

#include <span>
#include <string_view>

namespace troupe {
class Actor;

namespace detail {

/// The step, the hook and the actor that this thread is in; empty outside a world. It is for a signal handler, and so
/// allocates nothing.
std::string_view describeRunningHook(std::span<char> buffer);

}  // namespace detail
}  // namespace troupe

/// All fields of an actor, for tools/troupe_gdb.py to show. The text lasts until the next call.
extern "C" const char* troupeActorText(const troupe::Actor* actor);
