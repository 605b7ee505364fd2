#include "viewer/notes.hpp"

#include "state/encoder.hpp"
#include "viewer/forms.hpp"
#include "viewer/packet.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

/// The page shows it as the time that is left.
bool isTimer(std::string_view column) { return column.starts_with("timer.") && column.ends_with(".due"); }

/// Without the transform, which the frame has.
std::vector<ColumnIndex> columnsToInspect(const ActorTable& table) {
  std::vector<ColumnIndex> columns{ActorColumns::velocity, ActorColumns::health, ActorColumns::maxHealth,
                                   ActorColumns::tags,     ActorColumns::owner,  ActorColumns::instigator};
  for (std::size_t own = 0; own < table.definition().fields.size(); ++own) columns.push_back(fieldColumn(own));
  for (std::uint32_t index = 0; index < table.fields().size(); ++index) {
    const std::string& name = table.fields()[index].name;
    if (isTimer(name) || name == "interactable.spent" || name == "navAgent.status")
      columns.push_back(ColumnIndex{index});
  }
  return columns;
}

std::string inspectedName(const Field& field) {
  switch (field.section) {
    case Section::props: return "props." + field.name;
    case Section::state: return "state." + field.name;
    case Section::cosmetic: return "cosmetic." + field.name;
    default: return field.name;
  }
}

Value inspectedFields(Location actor, std::span<const ColumnIndex> columns, Actors& actors) {
  // Whether an actor is still there can change while the field does not, so the page finds that out by the id.
  const Encoder encoder(actors.lexicon(), [](ActorId id) { return fmt::format("\uFFFF{}", id.value); });
  Value::Map fields;
  for (const ColumnIndex column : columns)
    fields.push_back({inspectedName(actor.table->field(column)), encoder.encode(*actor.table, column, actor.row)});
  return fields;
}

}  // namespace

Notes::Notes(const World& world, Subject subject) : actors_(&Internals::of(world).actors), subject_(subject) {
  for (const ActorTable& table : actors_->tables())
    watched_[&table] = subject == Subject::forms ? columnsOfForms(table) : columnsToInspect(table);
}

std::string Notes::of(const Frame& frame, FrameContent content) {
  if (frame.full) seen_.clear();
  for (const ActorId gone : frame.despawns) seen_.erase(gone.value);
  std::string notes;
  std::vector<std::byte> now;
  std::vector<ColumnIndex> changed;
  for (const FrameActor& shown : frame.actors) {
    const Location actor = actors_->locate(shown.id);
    const auto [seen, isNew] = seen_.try_emplace(shown.id.value);
    const bool whole = isNew || content == FrameContent::everything;
    now.clear();
    changed.clear();
    for (const ColumnIndex column : watched_.at(actor.table)) {
      const std::size_t start = now.size();
      const std::size_t size = actor.table->field(column).type.size;
      now.resize(start + size);
      actor.table->read(column, actor.row, now.data() + start);
      if (whole || std::memcmp(now.data() + start, seen->second.data() + start, size) != 0) changed.push_back(column);
    }
    if (!whole && changed.empty()) continue;
    seen->second = now;
    write(actor, changed, notes);
  }
  return notes;
}

std::string Notes::of(ActorId id) const {
  std::string note;
  if (const Location actor = actors_->living(id)) write(actor, watched_.at(actor.table), note);
  return note;
}

void Notes::write(Location actor, std::span<const ColumnIndex> changed, std::string& notes) const {
  appendCount(notes, actor.id().value);
  appendSection(notes, toJson(subject_ == Subject::forms ? formsOf(actor) : inspectedFields(actor, changed, *actors_)));
}

}  // namespace troupe::detail
