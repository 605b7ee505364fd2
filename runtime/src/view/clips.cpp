#include "view/clips.hpp"

#include <troupe/core/error.hpp>

#include "core/text.hpp"

namespace troupe::detail {

Clips::Clips(const Timeline& timeline, Actors& actors) : Feature({Phase::destruction}), timeline_(&timeline) {
  for (ActorTable& table : actors.tables()) {
    for (std::size_t index = 0; index < table.components().all().size(); ++index) {
      if (table.components()[index].type != MeshSettings::type) continue;
      const MeshSettings mesh(table.components().binder(index));
      if (!mesh.clip.prop && mesh.clip.constant.empty()) continue;
      const bool isFirst = players_.empty() || players_.back().table != &table;
      players_.emplace_back(table, isFirst ? table.addReader() : MarkReader(players_.back().reader), index, mesh);
    }
  }
}

std::optional<Clip> Clips::of(Location actor, std::size_t component) const {
  for (const Player& player : players_) {
    if (player.table != actor.table || player.component != component) continue;
    const Name name = actor.get(player.settings.clip);
    if (name.empty()) break;
    return Clip{name, actor.get(player.settings.clipSpeed), actor.get(player.settings.clipLoop),
                name == actor.get(player.playing) ? actor.get(player.began) : timeline_->now()};
  }
  return std::nullopt;
}

void Clips::restart(Location actor, Name component) const {
  for (const Player& player : players_) {
    if (player.table == actor.table &&
        (component.empty() || actor.table->components()[player.component].name == component))
      return begin(actor, player);
  }
  throw Error(fmt::format("{} has no mesh{} with a clip", actor.table->name(),
                          component.empty() ? "" : " " + inQuotes(component.text())));
}

void Clips::begin(Location actor, const Player& player) const {
  actor.set(player.playing, actor.get(player.settings.clip));
  actor.set(player.began, timeline_->now());
}

void Clips::step(Phase /*phase*/) {
  const ActorTable* asked = nullptr;
  bool wasWritten = false;
  for (const Player& player : players_) {
    if (std::exchange(asked, player.table) != player.table) wasWritten = player.table->takeAnyMark(player.reader);
    if (!wasWritten) continue;
    for (Location actor{player.table, 0}; actor.row < player.table->size(); ++actor.row) {
      if (actor.get(player.settings.clip) != actor.get(player.playing)) begin(actor, player);
    }
  }
}

void Clips::restored() {
  for (const Player& player : players_) player.table->remind(player.reader);
}

}  // namespace troupe::detail
