#include "cues.hpp"

void Puppet::construct(Context& ctx) {
  cues.note(*this, "construct");
  if (cues.construct) cues.construct(ctx, *this);
}

void Puppet::beginPlay(Context& ctx) {
  cues.note(*this, "beginPlay");
  if (cues.beginPlay) cues.beginPlay(ctx, *this);
}

void Puppet::tick(Context& ctx) {
  cues.note(*this, "tick");
  if (cues.tick) cues.tick(ctx, *this);
}

void Puppet::endPlay(Context& ctx, Name reason) {
  cues.note(*this, "endPlay", reason);
  if (cues.endPlay) cues.endPlay(ctx, *this, reason);
}

void Puppet::onBeginOverlap(Context& ctx, Actor other) {
  cues.note(*this, "onBeginOverlap", other.name());
  if (cues.onBeginOverlap) cues.onBeginOverlap(ctx, *this, other);
}

void Puppet::onEndOverlap(Context& ctx, Actor other) {
  cues.note(*this, "onEndOverlap", other.name());
  if (cues.onEndOverlap) cues.onEndOverlap(ctx, *this, other);
}

void Puppet::onHit(Context& ctx, const HitInfo& hit) {
  cues.note(*this, "onHit", hit.other.name());
  if (cues.onHit) cues.onHit(ctx, *this, hit);
}

float Puppet::modifyDamage(Context& /*ctx*/, const DamageInfo& damage) {
  cues.note(*this, "modifyDamage");
  return cues.modifyDamage ? cues.modifyDamage(damage) : damage.amount;
}

void Puppet::onDamage(Context& ctx, const DamageInfo& damage) {
  cues.note(*this, "onDamage");
  if (cues.onDamage) cues.onDamage(ctx, *this, damage);
}

void Puppet::onDeath(Context& ctx, const DamageInfo& damage) {
  cues.note(*this, "onDeath");
  if (cues.onDeath) cues.onDeath(ctx, *this, damage);
}

void Puppet::onTimer(Context& ctx, Name timer) {
  cues.note(*this, "onTimer", timer);
  if (cues.onTimer) cues.onTimer(ctx, *this, timer);
}

void Puppet::onSignal(Context& ctx, Name signal) {
  cues.note(*this, "onSignal", signal);
  if (cues.onSignal) cues.onSignal(ctx, *this, signal);
}
