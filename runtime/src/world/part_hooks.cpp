#include <troupe/world/part_hooks.hpp>

#include "world/simulation.hpp"

namespace troupe::detail {
namespace {

Simulation& worldAt(const PartSite& site) { return *static_cast<const WorldPartHost*>(site.host)->world; }

}  // namespace

PartHookScope::PartHookScope(const PartSite& site, std::string_view hook) : site_(&site), hook_(hook) {
  ++worldAt(site).hooks.depth;
}

PartHookScope::~PartHookScope() { --worldAt(*site_).hooks.depth; }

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
