#include "crate.gen.hpp"
#include "game.gen.hpp"
#include "grenade.gen.hpp"
#include "robber.gen.hpp"

void Robber::tick(Context& ctx) {
  namespace input = game::input;
  Super::tick(ctx);
  const auto seat = ctx.seatOf(*this);
  auto crate = ctx.find<Crate>(carrying());
  if (crate && (!seat || isDead())) crate.drop(ctx, {});
  if (!seat || isDead()) return steer({});
  const auto pressed = [&](auto button) { return ctx.input(*seat, button).pressed; };
  const Vec2 move = ctx.input(*seat, input::move);
  const Vec2 aim = ctx.input(*seat, input::aim);
  steer({move.x, 0, move.y}, ctx.input(*seat, input::sprint).down);
  if (pressed(input::jump)) jump();
  setRotation(Quat::fromYaw(aim.x));
  setViewRotation(Quat::fromAxisAngle({1, 0, 0}, -std::clamp(aim.y, -89.0F, 89.0F)));

  const Vec3 thrown = direction(aim) * 10 + Vec3{0, 2, 0};
  if (crate) return pressed(input::fire) ? crate.drop(ctx, thrown) : void();
  if (pressed(input::swap)) {
    ctx.inventory().add(*seat, game::Inventory::bullets, magazine());
    setMagazine(0);
    setWeapon(weapon() == Weapons::rifle ? Weapons::pistol : Weapons::rifle);
  }
  if ((pressed(input::reload) || magazine() == 0) && ctx.inventory().has(*seat, game::Inventory::bullets))
    startReload(ctx);
  if (ctx.input(*seat, input::fire).down) shoot(ctx, aim);
  if (pressed(input::grenade) && ctx.inventory().remove(*seat, game::Inventory::grenade))
    ctx.spawn<Grenade>({.position = eye() + direction(aim) * 0.5F, .velocity = thrown, .instigator = id()});
}
