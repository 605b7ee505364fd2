#include "physics/solver/contact_terms.hpp"

#include <troupe/core/math.hpp>
#include "physics/solver/softness.hpp"

namespace troupe::detail {
namespace {

/// A tall stack buckles on softer contacts than these, but between unequal masses they would throw the lighter out.
/// With more damping the stiff spring is too nearly rigid, and a tall thin wall sways more and more.
constexpr Softness stiffSpring(0.25F, 1.5F);
constexpr Softness softSpring(0.125F, 10);

const Softness& springBetween(const StoredBody& a, const StoredBody& b) {
  const auto [lighter, heavier] = std::minmax(a.material.mass, b.material.mass);
  return b.givesWay() && heavier > 4 * lighter ? softSpring : stiffSpring;
}

void adaptToCharacter(ContactTerms<float>& terms, const StoredBody& character, const StoredBody& other, bool isRound,
                      float dt) {
  // Its weight bears straight down, since it does not slip on what it stands on, unless that is round.
  if (character.material.gravityScale != 0 && terms.normal.y > 0.5F && !isRound) {
    terms.normal = {0, 1, 0};
    // Nor does it sink in, so a spring would not bear it.
    terms.firmness = 1;
    terms.push = 0;
  }
  if (!other.givesWay()) terms.restitution = 0;
  // It is where this step has taken it already, so its gaps are put back to where the step began.
  const float opened = dot(character.walked, vectorOf(terms.normal)) * dt;
  for (float& gap : terms.gaps)
    gap = other.givesWay() ? std::max(gap - opened, std::min(gap, 0.0F)) : std::max(gap, 0.0F);
}

}  // namespace

TROUPE_FLATTEN void completeTerms(Touch& touch, const BodyStore& bodies, float dt) {
  const StoredBody& a = bodies[touch.first];
  const StoredBody& b = bodies[touch.second];
  const Surface& own = bodies[touch.firstPiece].surface;
  const Surface& other = bodies[touch.secondPiece].surface;
  const Vec3 position = bodies[touch.firstPiece].pose.position;

  ContactTerms<float>& terms = touch.terms;
  terms.firstArm = tripleOf(position - a.motion.pose.position - a.centre);
  if (b.kind != BodyKind::fixed) terms.secondArm = tripleOf(position - b.motion.pose.position - b.centre + touch.lead);
  terms.friction = std::sqrt(own.friction * other.friction);
  terms.rollingResistance = std::max(own.rollingResistance, other.rollingResistance);
  terms.restitution = std::max(own.restitution, other.restitution);
  terms.push = springBetween(a, b).push;
  terms.firmness = springBetween(a, b).firmness;
  if (!a.isDynamic()) adaptToCharacter(terms, a, b, bodies[touch.secondPiece].solid.shape.radius > 0, dt);
  if (terms.restitution > 0) {
    const Vec3 closing = (b.givesWay() ? bodies.accelerationOf(b) : Vec3{}) - bodies.accelerationOf(a);
    terms.pull = dot(closing, vectorOf(terms.normal));
  }

  const Contact& contact = touch.contact;
  for (std::size_t i = 0; i < 4; ++i) touch.impulses.press[i] = contact.points[i].impulse;
  touch.impulses.friction = tripleOf(contact.friction);
  touch.impulses.turningFriction = tripleOf(contact.turningFriction);
}

void keepImpulses(Touch& touch) {
  Contact& contact = touch.contact;
  for (std::size_t i = 0; i < contact.count; ++i) contact.points[i].impulse = touch.impulses.press[i];
  contact.friction = vectorOf(touch.impulses.friction);
  contact.turningFriction = vectorOf(touch.impulses.turningFriction);
  contact.impulse = touch.impulses.total;
}

}  // namespace troupe::detail
