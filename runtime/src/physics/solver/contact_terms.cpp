#include "physics/solver/contact_terms.hpp"

#include <troupe/core/math.hpp>

#include "physics/limits.hpp"

namespace troupe::detail {
namespace {

constexpr float noGap = 1e9F;

/// A contact is a damped spring whatever the masses, as in Erin Catto's soft constraints.
struct Spring {
  /// Its frequency is in cycles for each sub-step.
  constexpr Spring(float frequency, float dampingRatio)
      : push(2 * math::pi * frequency / (2 * dampingRatio + 2 * math::pi * frequency)),
        firmness(1 - 1 / (1 + 2 * math::pi * frequency * (2 * dampingRatio + 2 * math::pi * frequency))) {}

  float push;  ///< The share of an overlap that it pushes out in a sub-step.
  float firmness;
};

/// A tall stack buckles on softer contacts than these, but between unequal masses they would throw the lighter out.
/// With more damping the stiff spring is too nearly rigid, and a tall thin wall sways more and more.
constexpr Spring stiffSpring(0.25F, 1.5F);
constexpr Spring softSpring(0.125F, 10);

const Spring& springBetween(const StoredBody& a, const StoredBody& b) {
  const auto [lighter, heavier] = std::minmax(a.material.mass, b.material.mass);
  return b.givesWay() && heavier > 4 * lighter ? softSpring : stiffSpring;
}

/// The middle of the points that bear the load, from the first piece's position.
Vec3 centreOf(const Touch& touch) {
  const float least = touch.leastGap();
  Vec3 sum;
  float whole = 0;
  for (std::size_t i = 0; i < touch.contact.count; ++i) {
    const float weight = std::max(1 - (touch.gaps[i] - least) * 200, 0.0F);
    sum += touch.arms[i] * weight;
    whole += weight;
  }
  return sum / whole;
}

/// A character is where this step has taken it already, so its gaps are put back to where the step began.
float gapOfCharacter(float gap, Vec3 normal, const StoredBody& character, const StoredBody& other, float dt) {
  if (!other.givesWay()) return std::max(gap, 0.0F);
  return std::max(gap - dot(character.walked, normal) * dt, std::min(gap, 0.0F));
}

}  // namespace

ContactTerms<float> idleTerms() { return {.gap = {noGap, noGap, noGap, noGap}}; }

ContactTerms<float> termsOf(const Touch& touch, const BodyStore& bodies, SubSteps subSteps) {
  const StoredBody& a = bodies[touch.first];
  const StoredBody& b = bodies[touch.second];
  const Surface& own = bodies[touch.firstPiece].surface;
  const Surface& other = bodies[touch.secondPiece].surface;
  const Contact& contact = touch.contact;
  const bool isCharacter = a.kind == BodyKind::character;
  // A character's weight bears straight down, since it does not slip on what it stands on.
  const bool stands = isCharacter && a.material.gravityScale != 0 && touch.normal.y > 0.5F;
  const Vec3 normal = stands ? Vec3{0, 1, 0} : flushed(touch.normal, 1e-7F);
  const Vec3 tangent = narrow(perpendicularTo(wide(normal)));
  const Vec3 across = cross(normal, tangent);

  const Vec3 centre = centreOf(touch);
  const Vec3 position = bodies[touch.firstPiece].pose.position;
  const Vec3 firstArm = position - a.motion.pose.position - a.centre + centre;
  const Vec3 secondArm = position - b.motion.pose.position - b.centre + centre + touch.lead;
  const Spring& spring = springBetween(a, b);
  const float share = 1 / static_cast<float>(subSteps.count);
  const Vec3 friction = limited(contact.friction, maxImpulse) * share;
  const Vec3 turning = limited(contact.turningFriction, maxImpulse) * share;

  ContactTerms<float> terms{
      .normal = tripleOf(normal),
      .tangent = tripleOf(tangent),
      .firstArm = tripleOf(firstArm),
      .secondArm = tripleOf(b.kind == BodyKind::fixed ? Vec3{} : secondArm),
      .gap = idleTerms().gap,
      .friction = std::sqrt(own.friction * other.friction),
      .rollingLever = std::max(own.rollingResistance, other.rollingResistance) * std::abs(dot(firstArm, normal)),
      .restitution = isCharacter && !b.givesWay() ? 0 : std::max(own.restitution, other.restitution),
      .pushRate = spring.push / subSteps.length,
      .firmness = spring.firmness,
      .impulses = {.slide = {dot(friction, tangent), dot(friction, across)},
                   .roll = {dot(turning, tangent), dot(turning, across)},
                   .twist = dot(turning, normal)}};
  if (terms.restitution > 0)
    terms.pull = dot((b.givesWay() ? bodies.accelerationOf(b) : Vec3{}) - bodies.accelerationOf(a), normal);

  for (std::size_t i = 0; i < contact.count; ++i) {
    terms.leverX[i] = dot(touch.arms[i] - centre, across);
    terms.leverY[i] = -dot(touch.arms[i] - centre, tangent);
    terms.gap[i] = isCharacter ? gapOfCharacter(touch.gaps[i], normal, a, b, subSteps.length / share) : touch.gaps[i];
    terms.impulses.press[i] = limited(contact.points[i].impulse, 0, maxImpulse) * share;
  }
  return terms;
}

void keepImpulses(const ContactTerms<float>& terms, SubSteps subSteps, Contact& contact) {
  const auto count = static_cast<float>(subSteps.count);
  const auto& [press, slide, roll, twist] = terms.impulses;
  const Vec3 normal = vectorOf(terms.normal);
  const Vec3 tangent = vectorOf(terms.tangent);
  const Vec3 across = cross(normal, tangent);
  for (std::size_t i = 0; i < contact.count; ++i) contact.points[i].impulse = limited(press[i] * count, 0, maxImpulse);
  contact.friction = limited((tangent * slide[0] + across * slide[1]) * count, maxImpulse);
  contact.turningFriction = limited((tangent * roll[0] + across * roll[1] + normal * twist) * count, maxImpulse);
  contact.impulse = limited(terms.total, 0, maxImpulse);
}

}  // namespace troupe::detail
