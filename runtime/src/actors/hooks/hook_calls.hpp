#pragma once

#include "actors/actor_table.hpp"
#include "actors/globals.hpp"
#include "actors/hooks/profiler.hpp"

namespace troupe::detail {

/// The message of the exception that is being handled. A StepError, which has its own, is thrown on instead.
std::string currentCause();

/// Counts how deeply calls are nested, for as long as it exists.
class Nesting {
 public:
  explicit Nesting(int& depth) : depth_(&depth) { ++depth; }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --*depth_; }

 private:
  int* depth_;
};

/// Says whose code is running, for as long as it exists, so that a log or a crash can name it.
class RunningHook {
 public:
  static constexpr Row anyRow = UINT32_MAX;  ///< For a loop over a table.

  RunningHook(const RunningHook*& innermost, Location whose, std::string_view name)
      : actor(whose), hook(name), innermost_(&innermost), outer_(std::exchange(innermost, this)) {}
  RunningHook(const RunningHook&) = delete;
  RunningHook& operator=(const RunningHook&) = delete;
  ~RunningHook() { *innermost_ = outer_; }

  Location actor;  ///< Null for the game's.
  std::string_view hook;

 private:
  const RunningHook** innermost_;
  const RunningHook* outer_;
};

/// Calls the hooks of single actors, and turns what they throw into a failed step.
class HookCalls {
 public:
  explicit HookCalls(Context& context) : context_(&context) {}

  Context& context() const { return *context_; }

  /// Hooks that set each other off without end fail the step, rather than overflow the stack.
  void requireDepth() const {
    if (depth > maxDepth) failTooDeep();
  }
  /// Fails the step for the exception that is being handled.
  [[noreturn]] void failInGame(std::string_view name) const;

  /// Calls a hook if the actor has it and is alive. Returns what it returns, if it ran.
  template <class Result, class... Params, class... Args>
  auto call(Location actor, Hook<Result, Params...> Hooks::* hook, Args&&... args) {
    const auto function = actor.alive() ? actor.table->hooks().*hook : nullptr;
    if constexpr (std::is_void_v<Result>) {
      if (function != nullptr) run(actor, hook, args...);
    } else {
      return function != nullptr ? std::optional(run(actor, hook, args...)) : std::nullopt;
    }
  }

  /// The one hook of an actor that is no longer alive.
  void callEndPlay(Location actor, Name reason) {
    if (actor.table->hooks().endPlay != nullptr) run(actor, &Hooks::endPlay, reason);
  }

  /// Calls a hook of the premade game file and then of the game's own, where they have it.
  template <class... Params, class... Args>
  void callGame(std::string_view name, void (*RulesHooks::*hook)(Context&, Params...), Args&&... args) {
    for (const Module module : modules) {
      const auto function = context_->game().rules(module).hooks.*hook;
      if (function != nullptr) runGame(name, [&] { function(*context_, args...); });
    }
  }

  /// Runs code of the game's that belongs to no actor. `name` is what to call it if it throws.
  template <class Work>
  auto runGame(std::string_view name, Work work) {
    const Nesting nesting(depth);
    const RunningHook own(running, {}, name);
    try {
      requireDepth();
      if (profiler != nullptr) [[unlikely]]
        return profiler->time({{}, name}, 1, work);
      return work();
    } catch (...) {
      failInGame(name);
    }
  }

  int depth = 0;  ///< How many hooks are running.
  Profiler* profiler = nullptr;
  const RunningHook* running = nullptr;

 private:
  template <class Result, class... Params, class... Args>
  Result run(Location actor, Hook<Result, Params...> Hooks::* hook, Args&... args) {
    const Nesting nesting(depth);
    const RunningHook own(running, actor, nameOf(hook));
    try {
      requireDepth();
      const auto work = [&] { return (actor.table->hooks().*hook)(*actor.table, actor.row, *context_, args...); };
      if (profiler != nullptr) [[unlikely]]
        return profiler->time({actor.table->className().text(), nameOf(hook)}, 1, work);
      return work();
    } catch (...) {
      actor.table->failInHook(actor.row, nameOf(hook));
    }
  }

  template <class Member>
  static std::string_view nameOf(Member hook) {
    std::string_view found;
    forEachHook([&]<class Other>(std::string_view name, [[maybe_unused]] Other other) {
      if constexpr (std::is_same_v<Member, Other>) found = other == hook ? name : found;
    });
    return found;
  }

  [[noreturn]] static void failTooDeep();

  static constexpr int maxDepth = 256;

  Context* context_;
};

}  // namespace troupe::detail
