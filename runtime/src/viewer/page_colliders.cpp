#include "viewer/page_colliders.hpp"

#include "io/collider/collider_format.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {

bool PageColliders::follow(const World& world) {
  const StateView& view = Internals::of(world);
  if (std::exchange(latest_, view.colliders.held()) == view.colliders.held()) return false;
  bool isNew = false;
  for (const auto& [asset, collider] : *latest_)
    isNew |= std::exchange(all_[std::string(view.state.lexicon().text(asset))], collider) != collider;
  return isNew;
}

Value PageColliders::toValue() const {
  Value::Map colliders;
  for (const auto& [asset, collider] : all_) colliders.push_back({asset, writtenOutValue(collider->source())});
  return colliders;
}

}  // namespace troupe::detail
