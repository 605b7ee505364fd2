#pragma once

#include "actors/actors.hpp"
#include "actors/feature.hpp"
#include "actors/globals.hpp"
#include "actors/hooks/hook_calls.hpp"

namespace troupe::detail {

/// Runs the code that belongs to no single actor: the premade systems and then the game's, and all that is client-side.
class Systems final : public Feature {
 public:
  Systems(const Game& game, Actors& actors, HookCalls& hooks, ClientContext& client)
      : Feature({Phase::client}), actors_(&actors), hooks_(&hooks), client_(&client) {
    for (const Module module : modules) {
      for (const SystemDefinition& system : game.rules(module).systems) systems_.push_back(&system);
    }
  }

  enum class When : std::uint8_t { after, before };

  void run(When when, Phase phase) {
    for (const SystemDefinition* system : systems_) {
      if (system->phase != phase || system->before != (when == When::before) || system->authority == nullptr) continue;
      hooks_->runGame(system->name, [&] { system->authority(hooks_->context()); });
    }
  }

  /// `clientTick` class by class, and then the client's systems.
  void step(Phase /*phase*/) override {
    for (ActorTable& table : actors_->tables()) {
      if (table.hooks().clientTick != nullptr) clientTick(table);
    }
    for (const SystemDefinition* system : systems_) {
      if (system->client != nullptr) hooks_->runGame(system->name, [&] { system->client(*client_); });
    }
  }

 private:
  void clientTick(ActorTable& table) {
    const RunningHook running(hooks_->running, {&table, RunningHook::anyRow}, "clientTick");
    const auto work = [&] { table.hooks().clientTick(table, *client_); };
    if (hooks_->profiler == nullptr) return work();
    const std::int64_t calls = std::ranges::count(table.array(ActorColumns::stage), Stage::playing);
    hooks_->profiler->time({table.className().text(), "clientTick"}, calls, work);
  }

  Actors* actors_;
  HookCalls* hooks_;
  ClientContext* client_;
  std::vector<const SystemDefinition*> systems_;
};

}  // namespace troupe::detail
