#include "view/presentation.hpp"

#include <algorithm>

namespace troupe::detail {
namespace {

std::vector<ColumnIndex> cosmeticColumnsOf(const Table& table) {
  std::vector<ColumnIndex> columns;
  for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
    if (table.fields()[index].section == Section::cosmetic) columns.push_back(ColumnIndex{index});
  }
  return columns;
}

/// What tells two actors of a class apart that were given the same id in two runs.
std::uint64_t identityOf(Location actor) {
  const Column<NameId> name = ActorColumns::name.index;
  return static_cast<std::uint64_t>(actor.get(name)) ^ (actor.get(ActorColumns::owner).value << 32U) ^
         actor.get(ActorColumns::instigator).value;
}

}  // namespace

void Presentation::setAside(const Table& table, Class& kept) {
  kept.bytes.clear();
  for (Row row = 0; row < table.size() && !kept.cosmetic.empty(); ++row) {
    for (const ColumnIndex column : kept.cosmetic) {
      const std::size_t start = kept.bytes.size();
      kept.bytes.resize(start + table.field(column).type.size);
      table.read(column, row, kept.bytes.data() + start);
    }
  }
}

void Presentation::setAside() {
  if (classes_.empty()) {
    for (const ActorTable& table : actors_->tables()) classes_.push_back({cosmeticColumnsOf(table)});
    ofParts_.cosmetic = cosmeticColumnsOf(*parts_);
  }
  const bool isSeen = inboxes_->areRead() || !looks_->overrides.empty();
  for (ActorTable& table : actors_->tables()) {
    Class& kept = classes_[table.index()];
    kept.actors.clear();
    if (!isSeen && kept.cosmetic.empty()) continue;
    for (Location actor{&table, 0}; actor.row < table.size(); ++actor.row) {
      kept.actors.push_back(
          {actor.id(), actor.get(ActorColumns::position), actor.get(ActorColumns::rotation), identityOf(actor)});
    }
    setAside(table, kept);
  }
  setAside(*parts_, ofParts_);
  overrides_.swap(looks_->overrides);
  lexicon_ = state_->lexicon();
}

void Presentation::putBack(Table& table, Row row, const Class& kept, std::size_t earlierRow) {
  const std::byte* packed =
      kept.bytes.data() + earlierRow * (kept.bytes.size() / std::max<std::size_t>(kept.actors.size(), 1));
  for (const ColumnIndex column : kept.cosmetic)
    table.write(column, row, std::exchange(packed, packed + table.field(column).type.size));
}

void Presentation::putBack(ActorTable& table, const Class& kept, ActorId firstUndone) {
  Location actor{&table, 0};
  for (std::size_t earlierRow = 0; earlierRow < kept.actors.size(); ++earlierRow) {
    const Shown& shown = kept.actors[earlierRow];
    while (actor.row < table.size() && actor.id() < shown.id) ++actor.row;
    const bool isThere = actor.row < table.size() && actor.id() == shown.id;
    if (!isThere || (shown.id >= firstUndone && identityOf(actor) != shown.identity)) {
      lost_.push_back(shown.id);
      continue;
    }
    if (!kept.cosmetic.empty()) putBack(table, actor.row, kept, earlierRow);
    const Vec3 position = actor.get(ActorColumns::position);
    const Quat rotation = actor.get(ActorColumns::rotation);
    if (position == shown.position && rotation == shown.rotation) continue;
    const Correction correction{shown.position - position, normalized(shown.rotation) * inverse(normalized(rotation))};
    inboxes_->postAnyway([&](FrameInbox& inbox) { inbox.corrections.emplace_back(shown.id, correction); });
  }
}

void Presentation::putBack(ActorId firstUndone) {
  lost_.clear();
  for (ActorTable& table : actors_->tables()) putBack(table, classes_[table.index()], firstUndone);
  putBack(*parts_, 0, ofParts_, 0);
  overrides_.swap(looks_->overrides);
  looks_->release(lost_);
  if (!lexicon_->isCopyOf(state_->lexicon())) state_->learnUsedNames(*lexicon_);
  inboxes_->postAnyway(
      [&](FrameInbox& inbox) { inbox.replaced.insert(inbox.replaced.end(), lost_.begin(), lost_.end()); });
}

}  // namespace troupe::detail
