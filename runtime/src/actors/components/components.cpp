#include "actors/components/components.hpp"

#include <algorithm>

namespace troupe::detail {

Components::Components(const ClassDefinition& definition, std::span<const std::string> layers, Lexicon& lexicon)
    : definition_(&definition),
      layers_(layers),
      lexicon_(&lexicon),
      inputs_{ActorColumns::stage, ActorColumns::position, ActorColumns::rotation, ActorColumns::scale} {
  entries_.reserve(definition.components.size());
  for (const ComponentDefinition& component : definition.components) {
    const std::size_t index = entries_.size();
    const auto parent = std::ranges::find(entries_, Name(component.attach), &Entry::name);
    Entry entry{
        .name = lexicon.intern(component.name),
        .type = component.type,
        .spatial = entries_.empty() || !component.attach.empty(),
        .parent = parent == entries_.end() ? 0 : static_cast<std::size_t>(parent - entries_.begin()),
        .placement = PlacementSettings(binder(index)),
    };
    PlacementSettings& place = entry.placement;
    if (place.yaw.constant != 0) place.rotation.constant = Quat::fromYaw(place.yaw.constant);
    place.addProps(inputs_);
    entries_.push_back(entry);
    if (const auto shape = bindShape(component.type, binder(index))) setShape(index, *shape);
  }
}

std::optional<std::size_t> Components::find(NameId name) const {
  const auto found = std::ranges::find(entries_, name, [](const Entry& entry) { return entry.name.id(); });
  return found != entries_.end() ? std::optional<std::size_t>(found - entries_.begin()) : std::nullopt;
}

void Components::setShape(std::size_t index, const ShapeSettings& shape) {
  entries_[index].shape = shape;
  shape.addProps(inputs_);
  canBlock_ = canBlock_ || shape.canHave(Collision::block);
}

std::vector<std::size_t> Components::shapesThatCan(Collision collision) const {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].shape && entries_[i].shape->canHave(collision)) indices.push_back(i);
  }
  return indices;
}

Transform Components::transform(std::size_t index, const Transform& root, const Table& table, Row row) const {
  if (index == 0) return root;
  const PlacementSettings& place = entries_[index].placement;
  const Quat turn =
      place.yaw.prop ? Quat::fromYaw(place.yaw.of(table, row)) : normalized(place.rotation.of(table, row));
  Transform parent = transform(entries_[index].parent, root, table, row);
  if (const Articulation& articulation = entries_[entries_[index].parent].articulation)
    parent = carriedBy(parent, articulation(table, row));
  return carriedBy(parent, {place.offset.of(table, row), turn, place.scale.of(table, row)});
}

}  // namespace troupe::detail
