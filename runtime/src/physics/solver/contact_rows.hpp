#pragma once

#include "physics/solver/lanes.hpp"

namespace troupe::detail::lanes {

/// A motion of one body against another, or an impulse between them, at the centre of a contact and along its axes.
template <class F>
struct AtContact {
  F apart;
  std::array<F, 2> slide;
  std::array<F, 2> roll;
};

/// What a contact does to its first body in one sub-step.
template <class F>
struct Impulses {
  std::array<F, 4> press;  ///< Along the normal, at each point.
  std::array<F, 2> slide;  ///< Along each tangent.
  std::array<F, 2> roll;   ///< About each tangent.
  F twist;                 ///< About the normal.
};

/// The constraints of one contact in each lane: a row for each point, and five for friction.
template <class F>
class ContactRows {
 public:
  using Points = std::array<F, 4>;

  Mobility<F> first;
  Mobility<F> second;
  Impulses<F> impulses;

  /// Once it has the mobilities.
  void prepare(const ContactTerms<F>& terms) {
    place(terms);
    preparePoints();

    const Row along = rowFor(tangent_);
    const Row across = rowFor(across_);
    // One mass for both tangents, the least in any direction. With a matrix, friction that slips would not point
    // against the slide, and a heap would creep.
    const F both = coupling(along, across);
    slideMass_ = inverseOf(greater(coupling(along, along), coupling(across, across)) + greater(both, -both));
    twistMass_ = inverseOf(turnability(normal_));
    rollMass_ = inverseOf(turnability(tangent_) + turnability(across_));
  }

  /// Takes a share of some impulses.
  void setImpulses(const ContactImpulses<F>& whole, float share) {
    const auto part = [&](F impulse) { return clamped(impulse, -maxImpulse, maxImpulse) * share; };
    for (std::size_t i = 0; i < 4; ++i) impulses.press[i] = part(greater(whole.press[i], F{}));
    impulses.slide = {part(dot(whole.friction, tangent_)), part(dot(whole.friction, across_))};
    impulses.roll = {part(dot(whole.turningFriction, tangent_)), part(dot(whole.turningFriction, across_))};
    impulses.twist = part(dot(whole.turningFriction, normal_));
  }

  /// Gives its impulses, so many times over.
  void getImpulses(ContactImpulses<F>& whole, float times) const {
    const auto many = [&](F impulse) { return clamped(impulse * times, -maxImpulse, maxImpulse); };
    for (std::size_t i = 0; i < 4; ++i) whole.press[i] = many(impulses.press[i]);
    whole.friction = tangent_ * many(impulses.slide[0]) + across_ * many(impulses.slide[1]);
    whole.turningFriction =
        tangent_ * many(impulses.roll[0]) + across_ * many(impulses.roll[1]) + normal_ * many(impulses.twist);
  }

  AtContact<F> relative(const Twist<F>& a, const Twist<F>& b) const {
    const Triple<F> linear = (a.linear + cross(a.angular, firstArm_)) - (b.linear + cross(b.angular, secondArm_));
    const Triple<F> angular = a.angular - b.angular;
    return {dot(linear, normal_),
            {dot(linear, tangent_), dot(linear, across_)},
            {dot(angular, tangent_), dot(angular, across_)}};
  }

  /// How much a motion opens the gap of each point.
  Points opening(const AtContact<F>& motion) const {
    Points result;
    for (std::size_t i = 0; i < 4; ++i)
      result[i] = motion.apart + (leverX_[i] * motion.roll[0] + leverY_[i] * motion.roll[1]);
    return result;
  }

  void applyAll(Twist<F>& a, Twist<F>& b) const {
    const Impulses<F>& all = impulses;
    const AtContact<F> pressed = sumOf(all.press);
    apply(normal_ * pressed.apart + tangent_ * all.slide[0] + across_ * all.slide[1],
          normal_ * all.twist + tangent_ * (pressed.roll[0] + all.roll[0]) + across_ * (pressed.roll[1] + all.roll[1]),
          a, b);
  }

  /// Makes each gap open at no less than a speed, as far as its firmness goes. Returns the speeds that they had.
  /// One sweep over the points would tip a light body under a heavy one, so they settle among themselves first.
  Points solvePoints(const Points& least, const Points& firmness, Twist<F>& a, Twist<F>& b) {
    const Points speed = opening(relative(a, b));
    const Points before = impulses.press;
    Points alone;  // The impulse that each would need without the others.
    Points mass;
    for (std::size_t i = 0; i < 4; ++i) {
      mass[i] = firmness[i] * pointMass_[i];
      const Points k{between(i, 0), between(i, 1), between(i, 2), between(i, 3)};
      alone[i] =
          (least[i] - speed[i]) + ((k[0] * before[0] + k[1] * before[1]) + (k[2] * before[2] + k[3] * before[3]));
    }

    Points press = before;
    for (int sweep = 0; sweep < 4; ++sweep) {
      TROUPE_UNROLL(4)
      for (std::size_t i = 0; i < 4; ++i) {
        // The newest impulse comes last, so that the processor need not wait for it.
        const auto [j, k, newest] = std::array{(i + 1) % 4, (i + 2) % 4, (i + 3) % 4};
        const F rest = mass[i] * (alone[i] - between(i, j) * press[j] - between(i, k) * press[k]);
        press[i] = greater(rest - mass[i] * between(i, newest) * press[newest], F{});
      }
    }
    impulses.press = press;

    const AtContact<F> change =
        sumOf({press[0] - before[0], press[1] - before[1], press[2] - before[2], press[3] - before[3]});
    apply(normal_ * change.apart, tangent_ * change.roll[0] + across_ * change.roll[1], a, b);
    return speed;
  }

  /// Resists sliding, twisting and rolling, as far as the load on the points allows.
  void solveFriction(Twist<F>& a, Twist<F>& b) {
    const Points& press = impulses.press;
    const F load = (press[0] + press[1]) + (press[2] + press[3]);
    const F moment = (spread_[0] * press[0] + spread_[1] * press[1]) + (spread_[2] * press[2] + spread_[3] * press[3]);
    resistTurning(rollingLever_ * load, friction_ * moment, a, b);
    resistSliding(friction_ * load, a, b);
  }

 private:
  /// One way to push the two apart: a direction, and the torque that it has on each.
  struct Row {
    Triple<F> direction, onFirst, onSecond;
  };

  Row rowFor(const Triple<F>& direction) const {
    return {direction, cross(firstArm_, direction), cross(secondArm_, direction)};
  }

  /// The speed along one row that a unit of impulse along another makes.
  F coupling(const Row& a, const Row& b) const {
    return dot(a.direction, (first.linear + second.linear) * b.direction) + dot(a.onFirst, first.angular * b.onFirst) +
           dot(a.onSecond, second.angular * b.onSecond);
  }

  /// The coupling of two points.
  F between(std::size_t i, std::size_t j) const {
    return couplings_[i > j ? i * (i + 1) / 2 + j : j * (j + 1) / 2 + i];
  }

  F turnability(const Triple<F>& axis) const { return dot(axis, first.angular * axis + second.angular * axis); }

  /// Friction acts in the middle of the points that bear the load.
  void place(const ContactTerms<F>& terms) {
    normal_ = {flushed(terms.normal.x, 1e-7F), flushed(terms.normal.y, 1e-7F), flushed(terms.normal.z, 1e-7F)};
    const auto& [x, y, z] = normal_;
    const auto isAlongX = greater(x, -x) > 0.6F;
    tangent_ = {isAlongX ? y : F{}, isAlongX ? -x : z, isAlongX ? F{} : -y};
    tangent_ = tangent_ * inverseOf(rootOf(dot(tangent_, tangent_)));
    across_ = cross(normal_, tangent_);

    const F least = lesser(lesser(terms.gaps[0], terms.gaps[1]), lesser(terms.gaps[2], terms.gaps[3]));
    Triple<F> centre{F{}, F{}, F{}};
    F whole{};
    for (std::size_t i = 0; i < 4; ++i) {
      const F weight = greater(1 - (terms.gaps[i] - least) * 200, F{});
      centre = centre + terms.arms[i] * weight;
      whole += weight;
    }
    centre = centre * inverseOf(whole);

    firstArm_ = terms.firstArm + centre;
    secondArm_ = terms.secondArm + centre;
    for (std::size_t i = 0; i < 4; ++i) {
      leverX_[i] = dot(terms.arms[i] - centre, across_);
      leverY_[i] = -dot(terms.arms[i] - centre, tangent_);
    }
    friction_ = terms.friction;
    rollingLever_ = terms.rollingResistance * greater(dot(firstArm_, normal_), -dot(firstArm_, normal_));
  }

  void preparePoints() {
    const Row centre = rowFor(normal_);
    std::array<Row, 4> rows;
    for (std::size_t i = 0; i < 4; ++i) {
      const F x = leverX_[i];
      const F y = leverY_[i];
      const Triple<F> lever = tangent_ * x + across_ * y;
      rows[i] = {normal_, centre.onFirst + lever, centre.onSecond + lever};
      for (std::size_t j = 0; j <= i; ++j) couplings_[i * (i + 1) / 2 + j] = coupling(rows[j], rows[i]);
      pointMass_[i] = inverseOf(between(i, i));
      spread_[i] = rootOf(x * x + y * y);
    }
  }

  void resistTurning(F rolling, F twisting, Twist<F>& a, Twist<F>& b) {
    Impulses<F>& now = impulses;
    const Triple<F> spin = a.angular - b.angular;
    const std::array roll =
        within(rolling, now.roll[0] - rollMass_ * dot(spin, tangent_), now.roll[1] - rollMass_ * dot(spin, across_));
    const F most = twisting + rolling;
    const F twist = lesser(greater(now.twist - twistMass_ * dot(spin, normal_), -most), most);

    const Triple<F> torque =
        normal_ * (twist - now.twist) + tangent_ * (roll[0] - now.roll[0]) + across_ * (roll[1] - now.roll[1]);
    a.angular = a.angular + first.angular * torque;
    b.angular = b.angular - second.angular * torque;
    now.roll = roll;
    now.twist = twist;
  }

  void resistSliding(F grip, Twist<F>& a, Twist<F>& b) {
    std::array<F, 2>& now = impulses.slide;
    const auto [x, y] = relative(a, b).slide;
    const std::array slide = within(grip, now[0] - slideMass_ * x, now[1] - slideMass_ * y);
    apply(tangent_ * (slide[0] - now[0]) + across_ * (slide[1] - now[1]), {F{}, F{}, F{}}, a, b);
    now = slide;
  }

  AtContact<F> sumOf(const Points& press) const {
    const Points& x = leverX_;
    const Points& y = leverY_;
    return {(press[0] + press[1]) + (press[2] + press[3]),
            {F{}, F{}},
            {(x[0] * press[0] + x[1] * press[1]) + (x[2] * press[2] + x[3] * press[3]),
             (y[0] * press[0] + y[1] * press[1]) + (y[2] * press[2] + y[3] * press[3])}};
  }

  /// The nearest to (x, y) that is no longer than `most`.
  static std::array<F, 2> within(F most, F x, F y) {
    const F share = lesser(most / rootOf(x * x + y * y + 1e-30F), all<F>(1));
    return {x * share, y * share};
  }

  void apply(const Triple<F>& impulse, const Triple<F>& torque, Twist<F>& a, Twist<F>& b) const {
    a.linear = a.linear + first.linear * impulse;
    a.angular = a.angular + first.angular * (cross(firstArm_, impulse) + torque);
    b.linear = b.linear - second.linear * impulse;
    b.angular = b.angular - second.angular * (cross(secondArm_, impulse) + torque);
  }

  Triple<F> normal_, tangent_, across_;
  Triple<F> firstArm_, secondArm_;  ///< From each body's centre of mass to the centre of the contact.
  /// For each point, how much its gap opens when the first body turns by a radian about each tangent.
  Points leverX_, leverY_;
  F friction_;
  F rollingLever_;  ///< The torque that resists rolling, for each unit of load.
  std::array<F, 10> couplings_;
  Points pointMass_;
  Points spread_;  ///< How far each point is from the centre.
  F slideMass_, twistMass_, rollMass_;
};

}  // namespace troupe::detail::lanes
