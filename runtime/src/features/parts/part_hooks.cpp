#include <troupe/world/part_hooks.hpp>

#include "features/parts/game_parts.hpp"

namespace troupe::detail {
namespace {

const WorldPartHost& hostOf(const PartSite& site) { return *static_cast<const WorldPartHost*>(site.host); }

}  // namespace

PartHookScope::PartHookScope(const PartSite& site, std::string_view hook) : site_(&site), hook_(hook) {
  const WorldPartHost& host = hostOf(site);
  if (host.hooks->profiler != nullptr) [[unlikely]] {
    const Name owner = host.isOfGame(site) ? Name() : static_cast<const ActorTable*>(site.table)->className();
    host.hooks->profiler->begin({owner.text(), hook});
  }
  ++host.hooks->depth;
}

PartHookScope::~PartHookScope() {
  HookCalls& hooks = *hostOf(*site_).hooks;
  --hooks.depth;
  if (hooks.profiler != nullptr) [[unlikely]]
    hooks.profiler->end(1);
}

Context& PartHookScope::context(std::type_identity<Context> /*side*/) const { return hostOf(*site_).hooks->context(); }

ClientContext& PartHookScope::context(std::type_identity<ClientContext> /*side*/) const {
  return *hostOf(*site_).client;
}

void PartHookScope::requireDepth() const { hostOf(*site_).hooks->requireDepth(); }

void PartHookScope::fail() const {
  const WorldPartHost& host = hostOf(*site_);
  if (host.isOfGame(*site_)) host.hooks->failInGame(hook_);
  static_cast<const ActorRows*>(site_->table)->failInHook(site_->row, hook_);
}

}  // namespace troupe::detail
