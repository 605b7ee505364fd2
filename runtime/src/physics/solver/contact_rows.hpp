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

/// The constraints of one contact in each lane: a row for each point, and five for friction.
template <class F>
class ContactRows {
 public:
  using Points = std::array<F, 4>;

  ContactTerms<F> terms;
  Mobility<F> first;
  Mobility<F> second;

  /// Works out what follows from the three members above.
  void prepare() {
    across_ = cross(terms.normal, terms.tangent);
    preparePoints();

    const Row along = rowFor(terms.tangent);
    const Row across = rowFor(across_);
    // A little more on the diagonal keeps the matrix invertible when an axis is locked.
    const F spare = (coupling(along, along) + coupling(across, across)) * 1e-4F;
    const F a = coupling(along, along) + spare;
    const F b = coupling(along, across);
    const F c = coupling(across, across) + spare;
    const F inverse = inverseOf(a * c - b * b);
    stickMass_ = {c * inverse, -b * inverse, a * inverse};
    slipMass_ = inverseOf(greater(a, c) + greater(b, -b));

    twistMass_ = inverseOf(turnability(terms.normal));
    rollMass_ = inverseOf(turnability(terms.tangent) + turnability(across_));
  }

  AtContact<F> relative(const Twist<F>& a, const Twist<F>& b) const {
    const Triple<F> linear =
        (a.linear + cross(a.angular, terms.firstArm)) - (b.linear + cross(b.angular, terms.secondArm));
    const Triple<F> angular = a.angular - b.angular;
    return {dot(linear, terms.normal),
            {dot(linear, terms.tangent), dot(linear, across_)},
            {dot(angular, terms.tangent), dot(angular, across_)}};
  }

  /// How much a motion opens the gap of each point.
  Points opening(const AtContact<F>& motion) const {
    Points result;
    for (std::size_t i = 0; i < 4; ++i)
      result[i] = motion.apart + (terms.leverX[i] * motion.roll[0] + terms.leverY[i] * motion.roll[1]);
    return result;
  }

  void applyAll(Twist<F>& a, Twist<F>& b) const {
    const Impulses<F>& all = terms.impulses;
    const AtContact<F> pressed = sumOf(all.press);
    apply(terms.normal * pressed.apart + terms.tangent * all.slide[0] + across_ * all.slide[1],
          terms.normal * all.twist + terms.tangent * (pressed.roll[0] + all.roll[0]) +
              across_ * (pressed.roll[1] + all.roll[1]),
          a, b);
  }

  /// Makes each gap open at no less than a speed, as far as its firmness goes. Returns the speeds that they had.
  /// One sweep over the points would tip a light body under a heavy one, so they settle among themselves first.
  Points solvePoints(const Points& least, const Points& firmness, Twist<F>& a, Twist<F>& b) {
    const Points speed = opening(relative(a, b));
    const Points before = terms.impulses.press;
    Points alone;  // The impulse that each would need without the others.
    Points mass;
    for (std::size_t i = 0; i < 4; ++i) {
      mass[i] = firmness[i] * pointMass_[i];
      const Points& k = coupling_[i];
      alone[i] =
          (least[i] - speed[i]) + ((k[0] * before[0] + k[1] * before[1]) + (k[2] * before[2] + k[3] * before[3]));
    }

    Points press = before;
    for (int sweep = 0; sweep < 4; ++sweep) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) {
        // The newest impulse comes last, so that the processor need not wait for it.
        const auto [j, k, newest] = std::array{(i + 1) % 4, (i + 2) % 4, (i + 3) % 4};
        const F rest = mass[i] * (alone[i] - coupling_[i][j] * press[j] - coupling_[i][k] * press[k]);
        press[i] = greater(rest - mass[i] * coupling_[i][newest] * press[newest], F{});
      }
    }
    terms.impulses.press = press;

    const AtContact<F> change =
        sumOf({press[0] - before[0], press[1] - before[1], press[2] - before[2], press[3] - before[3]});
    apply(terms.normal * change.apart, terms.tangent * change.roll[0] + across_ * change.roll[1], a, b);
    return speed;
  }

  /// Resists sliding, twisting and rolling, as far as the load on the points allows.
  void solveFriction(Twist<F>& a, Twist<F>& b) {
    const Points& press = terms.impulses.press;
    const F load = (press[0] + press[1]) + (press[2] + press[3]);
    const F moment = (spread_[0] * press[0] + spread_[1] * press[1]) + (spread_[2] * press[2] + spread_[3] * press[3]);
    resistTurning(terms.rollingLever * load, terms.friction * moment, a, b);
    resistSliding(terms.friction * load, a, b);
  }

 private:
  /// One way to push the two apart: a direction, and the torque that it has on each.
  struct Row {
    Triple<F> direction, onFirst, onSecond;
  };

  Row rowFor(const Triple<F>& direction) const {
    return {direction, cross(terms.firstArm, direction), cross(terms.secondArm, direction)};
  }

  /// The speed along one row that a unit of impulse along another makes.
  F coupling(const Row& a, const Row& b) const {
    return dot(a.direction, (first.linear + second.linear) * b.direction) + dot(a.onFirst, first.angular * b.onFirst) +
           dot(a.onSecond, second.angular * b.onSecond);
  }

  F turnability(const Triple<F>& axis) const { return dot(axis, first.angular * axis + second.angular * axis); }

  void preparePoints() {
    const Row centre = rowFor(terms.normal);
    std::array<Row, 4> rows;
    for (std::size_t i = 0; i < 4; ++i) {
      const F x = terms.leverX[i];
      const F y = terms.leverY[i];
      const Triple<F> lever = terms.tangent * x + across_ * y;
      rows[i] = {terms.normal, centre.onFirst + lever, centre.onSecond + lever};
      for (std::size_t j = 0; j <= i; ++j) coupling_[i][j] = coupling_[j][i] = coupling(rows[j], rows[i]);
      pointMass_[i] = inverseOf(coupling_[i][i]);
      spread_[i] = rootOf(x * x + y * y);
    }
  }

  void resistTurning(F rolling, F twisting, Twist<F>& a, Twist<F>& b) {
    Impulses<F>& now = terms.impulses;
    const Triple<F> spin = a.angular - b.angular;
    const std::array roll = within(rolling, now.roll[0] - rollMass_ * dot(spin, terms.tangent),
                                   now.roll[1] - rollMass_ * dot(spin, across_));
    const F most = twisting + rolling;
    const F twist = lesser(greater(now.twist - twistMass_ * dot(spin, terms.normal), -most), most);

    const Triple<F> torque = terms.normal * (twist - now.twist) + terms.tangent * (roll[0] - now.roll[0]) +
                             across_ * (roll[1] - now.roll[1]);
    a.angular = a.angular + first.angular * torque;
    b.angular = b.angular - second.angular * torque;
    now.roll = roll;
    now.twist = twist;
  }

  void resistSliding(F grip, Twist<F>& a, Twist<F>& b) {
    std::array<F, 2>& now = terms.impulses.slide;
    const auto [x, y] = relative(a, b).slide;
    // The impulse that would stop the slide need not point against it, as that of a contact that slips must.
    const std::array stick{now[0] - (stickMass_[0] * x + stickMass_[1] * y),
                           now[1] - (stickMass_[1] * x + stickMass_[2] * y)};
    const std::array slip = within(grip, now[0] - slipMass_ * x, now[1] - slipMass_ * y);
    const auto sticks = stick[0] * stick[0] + stick[1] * stick[1] <= grip * grip;
    const std::array<F, 2> slide{sticks ? stick[0] : slip[0], sticks ? stick[1] : slip[1]};

    apply(terms.tangent * (slide[0] - now[0]) + across_ * (slide[1] - now[1]), {F{}, F{}, F{}}, a, b);
    now = slide;
  }

  AtContact<F> sumOf(const Points& press) const {
    const Points& x = terms.leverX;
    const Points& y = terms.leverY;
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
    a.angular = a.angular + first.angular * (cross(terms.firstArm, impulse) + torque);
    b.linear = b.linear - second.linear * impulse;
    b.angular = b.angular - second.angular * (cross(terms.secondArm, impulse) + torque);
  }

  Triple<F> across_;  ///< The second tangent.
  std::array<Points, 4> coupling_;
  Points pointMass_;
  Points spread_;  ///< How far each point is from the centre.
  std::array<F, 3> stickMass_;
  F slipMass_, twistMass_, rollMass_;
};

}  // namespace troupe::detail::lanes
