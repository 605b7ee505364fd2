#include <troupe/premade/camera_actor.gen.hpp>
#include <troupe/premade/game.gen.hpp>

namespace troupe::premade {
namespace {

void activate(Context& ctx, ActorId camera) {
  ctx.set(game::globals::sharedCamera, camera);
  for (const Seat seat : ctx.seats()) ctx.setCamera(seat, camera);
}

void deactivate(Context& ctx, ActorId camera) {
  if (ctx.get(game::globals::sharedCamera) == camera) ctx.set(game::globals::sharedCamera, {});
  for (const Seat seat : ctx.seats()) {
    if (ctx.camera(seat).id() == camera) ctx.setCamera(seat, {});
  }
}

}  // namespace

void CameraActor::beginPlay(Context& ctx) {
  if (autoActivate()) activate(ctx, id());
}

void CameraActor::onSignal(Context& ctx, Name signal) {
  if (signal == Signals::activate) activate(ctx, id());
  if (signal == Signals::deactivate) deactivate(ctx, id());
}

void game::onJoin(Context& ctx, Seat seat) {
  if (const Actor shared = ctx.find(ctx.get(globals::sharedCamera))) ctx.setCamera(seat, shared);
}

}  // namespace troupe::premade
