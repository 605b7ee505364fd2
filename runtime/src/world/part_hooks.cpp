#include <troupe/world/part_hooks.hpp>

#include "world/simulation.hpp"

namespace troupe::detail {
namespace {

Simulation& worldAt(const PartSite& site) { return *static_cast<const WorldPartHost*>(site.host)->world; }

}  // namespace

PartHookScope::PartHookScope(const PartSite& site, std::string_view hook) : site_(&site), hook_(hook) {
  Simulation& world = worldAt(site);
  if (world.hooks.profiler != nullptr) [[unlikely]] {
    const Name owner = world.parts.isOfGame(site) ? Name() : static_cast<const ActorTable*>(site.table)->className();
    world.hooks.profiler->begin({owner.text(), hook});
  }
  ++world.hooks.depth;
}

PartHookScope::~PartHookScope() {
  HookCalls& hooks = worldAt(*site_).hooks;
  --hooks.depth;
  if (hooks.profiler != nullptr) [[unlikely]]
    hooks.profiler->end(1);
}

Context& PartHookScope::context(std::type_identity<Context> /*side*/) const { return worldAt(*site_).context; }

ClientContext& PartHookScope::context(std::type_identity<ClientContext> /*side*/) const {
  return worldAt(*site_).clientContext;
}

void PartHookScope::requireDepth() const { worldAt(*site_).hooks.requireDepth(); }

void PartHookScope::fail() const {
  Simulation& world = worldAt(*site_);
  if (world.parts.isOfGame(*site_)) world.hooks.failInGame(hook_);
  static_cast<const ActorRows*>(site_->table)->failInHook(site_->row, hook_);
}

}  // namespace troupe::detail
