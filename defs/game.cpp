#include "game.gen.hpp"

namespace {

void tellEveryone(troupe::Context& ctx, std::string_view text) {
  for (const troupe::Seat seat : ctx.seats()) ctx.hud(seat).setText(text);
}

}  // namespace

void game::storyOnStart(Context& ctx, troupe::QuestName /*quest*/) {
  tellEveryone(ctx, "Find the key");
  // Someone may have been to the chest first.
  for (const Seat seat : ctx.seats()) inventoryOnChange(ctx, seat, Inventory::key, 0);
}

void game::inventoryOnChange(Context& ctx, Seat owner, troupe::ItemName /*item*/, int /*change*/) {
  if (ctx.inventory().has(owner, Inventory::key)) ctx.part(parts::story).progress(Story::Escape::findKey);
}

void game::storyOnObjective(Context& ctx, troupe::ObjectiveName objective) {
  if (objective == Story::Escape::findKey) tellEveryone(ctx, "Leave through the door");
}

void game::storyOnComplete(Context& ctx, troupe::QuestName /*quest*/) { tellEveryone(ctx, "You have escaped!"); }
