#pragma once

#include <troupe/world/context.hpp>

// Turns the hooks of a game or a class into the callbacks of its parts.
namespace troupe::detail {

/// While it exists, a hook of a part is running.
class PartHookScope {
 public:
  PartHookScope(const PartSite& site, std::string_view hook);
  PartHookScope(const PartHookScope&) = delete;
  PartHookScope& operator=(const PartHookScope&) = delete;
  ~PartHookScope();

  /// Runs the hook, and turns what it throws into a failed step that names it.
  template <class Work>
  auto run(Work work) const {
    try {
      requireDepth();
      return work();
    } catch (...) {
      fail();
    }
  }

  Context& context(std::type_identity<Context> /*side*/) const;
  ClientContext& context(std::type_identity<ClientContext> /*side*/) const;

 private:
  void requireDepth() const;
  [[noreturn]] void fail() const;

  const PartSite* site_;
  std::string_view hook_;
};

/// Of a part in a game file. `Side` is Context or ClientContext.
template <class Side, class Result, class... Args>
Callback<Result(Args...)> partHook(std::string_view name, Result (*function)(Side&, Args...)) {
  return {WithSite{}, [name, function](const PartSite& site, Args... args) {
            const PartHookScope scope(site, name);
            return scope.run([&] { return function(scope.context(std::type_identity<Side>{}), args...); });
          }};
}

/// Of an actor's field. Like other hooks, it does not run once the actor is destroyed.
template <class C, class Result, class... Args>
Callback<Result(Args...)> partHook(std::string_view name, Result (C::*method)(Context&, Args...)) {
  return {WithSite{}, [name, method](const PartSite& site, Args... args) {
            C actor(static_cast<ActorRows&>(*site.table), site.row);
            if (!actor.alive()) return Result();
            const PartHookScope scope(site, name);
            return scope.run([&] { return (actor.*method)(scope.context(std::type_identity<Context>{}), args...); });
          }};
}

}  // namespace troupe::detail
