#include <set>

#include "core/bytes.hpp"
#include "io/compression.hpp"
#include "io/snapshot/snapshot_format.hpp"
#include "state/leaves.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

void appendNames(std::string& bytes, State& state) {
  std::set<NameId> names;
  std::set<TagSetId> sets;
  for (const State::Entry& entry : state.entries())
    forEachNameIn(
        *entry.table, entry.column, [&](NameId name) { names.insert(name); }, [&](TagSetId set) { sets.insert(set); });

  const Lexicon& lexicon = state.lexicon();
  appendCount(bytes, names.size());
  for (const NameId name : names) appendSection(bytes, lexicon.text(name));
  appendCount(bytes, sets.size());
  for (const TagSetId set : sets) {
    appendCount(bytes, lexicon.tags(set).size());
    for (const NameId tag : lexicon.tags(set)) appendSection(bytes, lexicon.text(tag));
  }
}

void appendTable(std::string& bytes, const Table& table) {
  appendCount(bytes, table.size());
  for (std::uint32_t index = 0; index < table.fields().size() && table.size() > 0; ++index) {
    const ColumnArrays& column = table.column(ColumnIndex{index});
    for (std::size_t lane = 0; lane < column.lanes && table.fields()[index].section != Section::cosmetic; ++lane)
      bytes.append(reinterpret_cast<const char*>(column.at(0, lane)), std::size_t{table.size()} * column.width);
  }
}

template <class Item>
void appendArray(std::string& bytes, const std::vector<Item>& items) {
  appendCount(bytes, items.size());
  bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
}

void appendColliders(std::string& bytes, const StateView& world) {
  std::map<std::uint64_t, std::vector<NameId>> assets;
  for (const auto& [asset, collider] : *world.colliders.held()) assets[collider->digest()].push_back(asset);
  appendCount(bytes, assets.size());
  for (const auto& [digest, names] : assets) {
    const Collider& collider = world.colliders.held()->at(names.front())->source();
    appendCount(bytes, static_cast<std::uint64_t>(collider.kind));
    bytes.append(bytesOf(collider.offset)).append(bytesOf(collider.halfExtents));
    bytes.append(bytesOf(collider.radius)).append(bytesOf(collider.halfHeight));
    appendArray(bytes, collider.vertices);
    appendArray(bytes, collider.triangles);
    appendCount(bytes, names.size());
    for (const NameId name : names) appendSection(bytes, world.state.lexicon().text(name));
  }
}

}  // namespace

std::string snapshotContentOf(const World& world) {
  Internals::requireWhole(world);
  const StateView& view = Internals::of(world);
  std::size_t size = 0;
  for (const Table* table : view.state.tables()) size += table->size() * table->rowSize();

  std::string bytes;
  bytes.append(bytesOf(view.state.layout())).append(bytesOf(world.hash()));
  appendNames(bytes, view.state);
  bytes.reserve(bytes.size() + size + size / 8);
  for (const Table* table : view.state.tables()) appendTable(bytes, *table);
  for (const ActorTable& table : view.actors.tables()) appendCount(bytes, table.allowance.room);
  appendColliders(bytes, view);
  return bytes;
}

}  // namespace troupe::detail

namespace troupe {

std::string encodeSnapshot(const World& world) {
  return std::string(detail::snapshotSignature) + detail::compressed(detail::snapshotContentOf(world), "the snapshot");
}

}  // namespace troupe
