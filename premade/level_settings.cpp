#include <troupe/premade/game.gen.hpp>
#include <troupe/premade/level_settings.gen.hpp>

#include "falling.hpp"

void troupe::premade::game::enforceKillHeight(Context& ctx) {
  const LevelSettings settings = ctx.ofClass<LevelSettings>().first();
  if (!settings || !settings.killHeight()) return;
  for (const Actor& actor : ctx.fallenBelow(*settings.killHeight())) fallOutOfTheWorld(ctx, actor);
}
