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
      for (const SystemDefinition& system : game.rules(module).systems) {
        if (system.authority != nullptr)
          at(system.before ? When::before : When::after, system.phase).push_back(&system);
        if (system.client != nullptr) ofClient_.push_back(&system);
      }
    }
  }

  enum class When : std::uint8_t { after, before };

  void run(When when, Phase phase) {
    for (const SystemDefinition* system : at(when, phase))
      hooks_->runGame(system->name, [&] { system->authority(hooks_->context()); });
  }

  /// `clientTick` class by class, and then the client's systems.
  void step(Phase /*phase*/) override {
    for (ActorTable* table : actors_->used()) {
      if (hasClientTick(table)) clientTick(*table);
    }
    for (const SystemDefinition* system : ofClient_) hooks_->runGame(system->name, [&] { system->client(*client_); });
  }
  bool isNeeded() const override { return !ofClient_.empty() || std::ranges::any_of(actors_->used(), hasClientTick); }

 private:
  using SystemList = std::vector<const SystemDefinition*>;

  static bool hasClientTick(const ActorTable* table) { return table->hooks().clientTick != nullptr; }
  SystemList& at(When when, Phase phase) {
    return ofAuthority_[static_cast<std::size_t>(phase)][static_cast<std::size_t>(when)];
  }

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
  std::array<std::array<SystemList, 2>, static_cast<std::size_t>(Phase::idle) + 1> ofAuthority_;
  SystemList ofClient_;
};

}  // namespace troupe::detail
