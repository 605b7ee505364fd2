#include "io/replay/replay_colliders.hpp"

#include <map>

#include "space/baked_collider.hpp"

namespace troupe::detail {

WriteCollider collidersAsBlocks(BlockWriter& blocks) {
  return [&blocks, numbers = std::map<std::uint64_t, std::int64_t>()](const Collider& collider) mutable {
    const std::uint64_t digest = digestOf(collider);
    if (!numbers.contains(digest)) blocks.write(BlockKind::collider, toJson(packedValue(collider)));
    return Value(numbers.try_emplace(digest, std::ssize(numbers)).first->second);
  };
}

void RecordedColliders::add(const Value& block, Diagnostics& diagnostics) {
  if (auto collider = packedCollider({block, "a collider"}, diagnostics)) colliders_.push_back(std::move(*collider));
}

Collider RecordedColliders::resolve(const Entry& collider, Diagnostics& diagnostics) const {
  if (collider.value.asMap() != nullptr) return writtenOutCollider(collider, diagnostics);
  const Collider* found = numbered(collider, diagnostics);
  return found != nullptr ? *found : Collider{};
}

void RecordedColliders::putInto(Value& save, Diagnostics& diagnostics) const {
  if (save.find("colliders") == nullptr || save["colliders"].asList() == nullptr) return;
  for (Value& entry : *save["colliders"].asList()) {
    const auto number = memberOf({entry, "colliders"}, "collider");
    if (const Collider* found = number ? numbered(*number, diagnostics) : nullptr)
      entry["collider"] = packedValue(*found);
  }
}

const Collider* RecordedColliders::numbered(const Entry& number, Diagnostics& diagnostics) const {
  const std::int64_t index = number.value.toInteger().value_or(-1);
  if (index >= 0 && index < std::ssize(colliders_)) return &colliders_[static_cast<std::size_t>(index)];
  ValueReader(diagnostics)
      .refuse(number, fmt::format("the number of an earlier collider block, of which there are {}", colliders_.size()));
  return nullptr;
}

}  // namespace troupe::detail
