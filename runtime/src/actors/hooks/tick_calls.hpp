#pragma once

#include "actors/hooks/hook_calls.hpp"

namespace troupe::detail {

/// A class that has `tick`.
struct TickTarget {
  Hook<void> tick;
  ActorTable* table;
};

/// One actor of such a class.
struct TickCall {
  std::uint32_t target;
  Row row;
};

/// Makes the calls in their order.
void runTicks(std::span<const TickCall> calls, std::span<const TickTarget> targets, HookCalls& hooks);

}  // namespace troupe::detail
