#include "io/save/save_colliders.hpp"

#include "core/text.hpp"
#include "io/key_reader.hpp"

namespace troupe::detail {

void ColliderList::add(Value asset, const Collider& collider, std::uint64_t digest) {
  const auto [position, isNew] = positions_.try_emplace(digest, entries_.size());
  if (isNew) entries_.emplace_back(Value::map({{"assets", Value::list({})}}))["collider"] = (*write_)(collider);
  entries_[position->second]["assets"].asList()->push_back(std::move(asset));
}

Value collidersValue(const StateView& world, const WriteCollider& write) {
  ColliderList list(write);
  for (const auto& [asset, collider] : *world.colliders.held())
    list.add(world.state.lexicon().name(asset).text(), collider->source(), collider->digest());
  return list.take();
}

void restoreColliders(std::span<const Value> colliders, const StateView& target, Diagnostics& diagnostics) {
  std::vector<AssetCollider> all;
  std::set<std::string_view> ids;
  for (const Value& value : colliders) {
    const KeyReader keys({value, "an entry of colliders"}, diagnostics, {"assets", "collider"}, {});
    const auto collider = keys.entry("collider") ? packedCollider(*keys.entry("collider"), diagnostics) : std::nullopt;
    const auto baked = collider && diagnostics.ok() ? BakedCollider::of(*collider) : nullptr;
    for (const Value& asset : keys.list("assets")) {
      const Entry entry{asset, "an asset"};
      const auto id = keys.values().name(entry);
      if (!id) continue;
      if (id->empty()) keys.values().refuse(entry, "a name");
      if (!ids.insert(*id).second) diagnostics.error(asset.origin, "the asset {} has two colliders", inQuotes(*id));
      all.push_back({std::string(*id), baked});
    }
  }
  target.colliders.add(all);
}

}  // namespace troupe::detail
