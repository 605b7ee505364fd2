#include <troupe/premade/pickup.gen.hpp>

#include "exit.gen.hpp"
#include "game.gen.hpp"

namespace {

using game::Story;

/// What there is to do now, if the quest has begun.
void tell(troupe::Context& ctx, troupe::Seat seat) {
  const auto story = ctx.part(game::parts::story);
  if (story.status(Story::escape) == troupe::QuestStatus::inactive) return;
  ctx.hud(seat).setText(story.status(Story::escape) == troupe::QuestStatus::completed ? "You have escaped!"
                        : story.done(Story::Escape::findKey)                          ? "Leave through the door"
                                                                                      : "Find the key");
}

void tellEveryone(troupe::Context& ctx) {
  for (const troupe::Seat seat : ctx.seats()) tell(ctx, seat);
}

}  // namespace

void game::onJoin(Context& ctx, Seat seat) { tell(ctx, seat); }

void game::onLeave(Context& ctx, Seat seat) {
  if (!ctx.inventory().has(seat, Inventory::key)) return;
  // Not where its holder stands, which the others may be unable to reach.
  const Vec3 place = ctx.pawnPlace(seat).position + Vec3{0, 0.8F, 0};
  ctx.spawn<troupe::premade::Pickup>({.position = place, .props = {.give = {.item = Inventory::key}}});
}

void game::inventoryOnChange(Context& ctx, Seat owner, troupe::ItemName /*item*/, int /*change*/) {
  if (!ctx.inventory().has(owner, Inventory::key)) return;
  if (ctx.ofClass<Exit>().first()) ctx.part(parts::story).start(Story::escape);  // Also without the guide.
  ctx.part(parts::story).progress(Story::Escape::findKey);
}

void game::storyOnStart(Context& ctx, troupe::QuestName /*quest*/) { tellEveryone(ctx); }
void game::storyOnObjective(Context& ctx, troupe::ObjectiveName /*objective*/) { tellEveryone(ctx); }
void game::storyOnComplete(Context& ctx, troupe::QuestName /*quest*/) { tellEveryone(ctx); }
