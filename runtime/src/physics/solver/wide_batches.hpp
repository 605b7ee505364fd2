#pragma once

#include "physics/solver/contact_rows.hpp"

namespace troupe::detail::lanes {

/// Contacts of one colour, as many as a vector has lanes.
template <class F>
struct alignas(64) Batch {
  using Points = std::array<F, 4>;

  ContactRows<F> rows;
  F push, firmness, restitution, pull;  ///< As in its terms.
  Points firstGap;                      ///< As the step began.
  Points gap;                           ///< As the bodies are now.
  Points approach;                      ///< The speed of each point as the step began.
  Points rebound;                       ///< The least speed with which it ends.
  Points pressed;                       ///< The impulse of each point so far.
  Impulses<F> lasting;                  ///< Without those of impacts.
  F struck;                             ///< The greatest speed that this sub-step has had to stop.
  Pointers<F, Touch> touches;
  Pointers<F, SolverBody> first, second, secondOut;
  SolverBody sink;  ///< Takes what is written for a lane that is left over, or for a body that does not give way.
};

template <class F>
class WideBatches final : public ContactBatches {
 public:
  /// A lane that is left over has a touch without points.
  void deal(std::span<SolverBody> bodies, std::span<const ContactLink> links, SubSteps subSteps,
            std::vector<Range>& colours) override {
    h_ = subSteps.length;
    count_ = static_cast<float>(subSteps.count);
    const std::size_t most = links.empty() ? 0 : links.size() / widthOf<F> + links.back().colour + 1;
    if (most > storage_.size()) storage_.resize(2 * most);
    colours.clear();
    colours.reserve(storage_.size());
    std::size_t count = 0;
    for (auto link = links.begin(); link != links.end(); colours.back().end = ++count) {
      const std::uint32_t colour = link->colour;
      if (link == links.begin() || link[-1].colour != colour) colours.push_back({count});
      Batch<F>& batch = storage_[count];
      batch.sink.velocity = {};
      for (std::size_t lane = 0; lane < widthOf<F>; ++lane) {
        const bool isLeftOver = link == links.end() || link->colour != colour;
        const ContactLink dealt = isLeftOver ? ContactLink{&idle_} : *link++;
        batch.touches[lane] = dealt.touch;
        batch.first[lane] = isLeftOver ? &batch.sink : &bodies[dealt.first];
        batch.second[lane] = &bodies[dealt.second];
        batch.secondOut[lane] = dealt.secondGivesWay ? &bodies[dealt.second] : &batch.sink;
      }
    }
  }

  TROUPE_FLATTEN void load(Range range) override {
    for (Batch<F>& batch : batches(range)) {
      if (&batch != &batches(range).back()) prefetch((&batch)[1]);
      ContactTerms<F> terms;
      ContactImpulses<F> impulses;
      gather(terms, batch.touches, &Touch::terms);
      gather(impulses, batch.touches, &Touch::impulses);
      gather(batch.rows.first, batch.first, &SolverBody::mobility);
      gather(batch.rows.second, batch.second, &SolverBody::mobility);
      batch.rows.prepare(terms);
      batch.rows.setImpulses(impulses, 1 / count_);
      batch.push = terms.push;
      batch.firmness = terms.firmness;
      batch.restitution = terms.restitution;
      batch.pull = terms.pull;
      batch.firstGap = batch.gap = terms.gaps;
      batch.approach = openingBy(&SolverBody::velocity, batch);
      for (F& speed : batch.approach) speed = -speed;
      batch.pressed = {};
    }
  }

  TROUPE_FLATTEN void store(Range range) override {
    for (Batch<F>& batch : batches(range)) {
      ContactImpulses<F> impulses;
      batch.rows.getImpulses(impulses, count_);
      impulses.total =
          clamped((batch.pressed[0] + batch.pressed[1]) + (batch.pressed[2] + batch.pressed[3]), 0, maxImpulse);
      impulses.unused = F{};
      scatter(impulses, batch.touches, &Touch::impulses);
    }
  }

  TROUPE_FLATTEN void warmStart(Range range) override {
    for (Batch<F>& batch : batches(range)) {
      Velocities both(batch);
      batch.rows.applyAll(both.first, both.second);
      both.store(batch);
    }
  }

  TROUPE_FLATTEN void push(Range range) override {
    for (Batch<F>& batch : batches(range)) {
      Points least;
      Points firmness;
      for (std::size_t i = 0; i < 4; ++i) {
        const F gap = batch.gap[i];
        least[i] = gap > 0 ? gap * (-1 / h_) : lesser(gap * (-1 / h_) * batch.push, all<F>(fastestPush));
        firmness[i] = gap > 0 ? all<F>(1) : batch.firmness;
      }
      Velocities both(batch);
      batch.lasting = batch.rows.impulses;
      const Points speed = batch.rows.solvePoints(least, firmness, both.first, both.second);
      batch.struck = lackOf(speed, arriving(batch));
      both.store(batch);
    }
  }

  TROUPE_FLATTEN void relax(Range range, bool forgetsImpacts) override {
    for (Batch<F>& batch : batches(range)) {
      const Points opened = openingBy(&SolverBody::move, batch);
      for (std::size_t i = 0; i < 4; ++i) batch.gap[i] = batch.firstGap[i] + opened[i];
      const F struck = greater(solveRigidly(batch, holding(batch)), batch.struck);
      Impulses<F>& impulses = batch.rows.impulses;
      for (std::size_t i = 0; i < 4; ++i) batch.pressed[i] += impulses.press[i];
      if (forgetsImpacts) goBack(impulses, batch.lasting, struck);
    }
  }

  TROUPE_FLATTEN float closingSpeed(Range range) override {
    F most{};
    for (const Batch<F>& batch : batches(range))
      most = greater(lackOf(openingBy(&SolverBody::velocity, batch), arriving(batch)), most);
    return greatestLane(most);
  }

  TROUPE_FLATTEN float absorb(Range range) override {
    F lacking{};
    for (Batch<F>& batch : batches(range)) lacking = greater(solveRigidly(batch, arriving(batch)), lacking);
    return greatestLane(lacking);
  }

  TROUPE_FLATTEN float findRebounds(Range range) override {
    F fastest{};
    for (Batch<F>& batch : batches(range)) {
      batch.rebound = rebounds(batch);
      for (const F speed : batch.rebound) fastest = greater(speed, fastest);
    }
    return greatestLane(fastest);
  }

  TROUPE_FLATTEN float rebound(Range range) override {
    F lacking{};
    for (Batch<F>& batch : batches(range)) {
      Velocities both(batch);
      const Points speed = batch.rows.solvePoints(batch.rebound, rigid(), both.first, both.second);
      lacking = greater(lackOf(speed, batch.rebound), lacking);
      both.store(batch);
    }
    return greatestLane(lacking);
  }

  TROUPE_FLATTEN void applyFriction(Range range) override {
    for (Batch<F>& batch : batches(range)) {
      Velocities both(batch);
      batch.rows.solveFriction(both.first, both.second);
      both.store(batch);
    }
  }

  TROUPE_FLATTEN void remember(Range range) override {
    for (Batch<F>& batch : batches(range)) batch.lasting = batch.rows.impulses;
  }

  TROUPE_FLATTEN void forget(Range range) override {
    for (Batch<F>& batch : batches(range)) {
      Impulses<F>& impulses = batch.rows.impulses;
      for (std::size_t i = 0; i < 4; ++i) batch.pressed[i] += impulses.press[i] - batch.lasting.press[i];
      impulses = batch.lasting;
    }
  }

 private:
  using Points = std::array<F, 4>;

  /// Metres a second, out of an overlap.
  static constexpr float fastestPush = 3;

  struct Velocities {
    explicit Velocities(const Batch<F>& batch) {
      gather(first, batch.first, &SolverBody::velocity);
      gather(second, batch.second, &SolverBody::velocity);
    }

    void store(const Batch<F>& batch) const {
      scatter(first, batch.first, &SolverBody::velocity);
      scatter(second, batch.secondOut, &SolverBody::velocity);
    }

    Twist<F> first, second;
  };

  std::span<Batch<F>> batches(Range range) { return {storage_.data() + range.first, range.end - range.first}; }

  static void prefetch(const Batch<F>& batch) {
    for (const Touch* touch : batch.touches) {
      detail::prefetch(&touch->terms.normal);
      detail::prefetch(&touch->terms.gaps);
      detail::prefetch(&touch->terms.unused);
      detail::prefetch(&touch->impulses.unused);
    }
  }

  static Points openingBy(Twist<float> SolverBody::* twist, const Batch<F>& batch) {
    Twist<F> first;
    Twist<F> second;
    gather(first, batch.first, twist);
    gather(second, batch.second, twist);
    return batch.rows.opening(batch.rows.relative(first, second));
  }

  /// The least speeds with which no gap closes before the next sub-step ends.
  Points arriving(const Batch<F>& batch) const {
    Points least;
    for (std::size_t i = 0; i < 4; ++i) least[i] = greater(batch.gap[i], F{}) * (-1 / h_);
    return least;
  }

  /// The same for the points that touch, or were held back. The others keep their speed, so that an impact falls within
  /// one step.
  Points holding(const Batch<F>& batch) const {
    Points least = arriving(batch);
    for (std::size_t i = 0; i < 4; ++i) {
      const F gap = batch.rows.impulses.press[i] > 0 ? F{} : batch.gap[i];
      least[i] = gap > touchingGap ? all<F>(-1e9F) : least[i];
    }
    return least;
  }

  static F lackOf(const Points& speed, const Points& least) {
    return greater(greater(least[0] - speed[0], least[1] - speed[1]),
                   greater(least[2] - speed[2], least[3] - speed[3]));
  }

  /// In the lanes that were struck, goes back to the earlier impulses.
  static void goBack(Impulses<F>& now, const Impulses<F>& earlier, F struck) {
    const auto isImpact = struck > gentleSpeed;
    for (std::size_t i = 0; i < 4; ++i) now.press[i] = isImpact ? lesser(earlier.press[i], now.press[i]) : now.press[i];
    for (std::size_t i = 0; i < 2; ++i) {
      now.slide[i] = isImpact ? earlier.slide[i] : now.slide[i];
      now.roll[i] = isImpact ? earlier.roll[i] : now.roll[i];
    }
    now.twist = isImpact ? earlier.twist : now.twist;
  }

  static Points rigid() { return {all<F>(1), all<F>(1), all<F>(1), all<F>(1)}; }

  F solveRigidly(Batch<F>& batch, const Points& least) {
    Velocities both(batch);
    const Points speed = batch.rows.solvePoints(least, rigid(), both.first, both.second);
    batch.rows.solveFriction(both.first, both.second);
    both.store(batch);
    return lackOf(speed, least);
  }

  /// The least speed with which each point is to leave. One that was opening may close in turn, or the rebound of its
  /// neighbour would be levered up to more energy than the impact took.
  Points rebounds(const Batch<F>& batch) const {
    // A body's velocity is that of half a sub-step ago, and it has gained more on its way across the gap. Without
    // both, each bounce would lose height.
    const F lag = batch.pull * (h_ / 2);
    Points speeds = holding(batch);
    for (std::size_t i = 0; i < 4; ++i) {
      const F early = batch.approach[i] + lag;
      const F crossed = batch.firstGap[i] - batch.gap[i];
      const F speed = rootOf(greater(early * early + 2 * batch.pull * crossed, F{})) * batch.restitution + lag;
      const F sure = lesser(lesser(batch.approach[i] - gentleSpeed, batch.pressed[i]),
                            lesser(batch.restitution, contactRange - batch.gap[i]));
      speeds[i] = sure > 0 ? speed : speeds[i] + lesser(batch.approach[i], F{}) * batch.restitution;
    }
    return speeds;
  }

  float h_ = 0;
  float count_ = 0;  ///< Of sub-steps.
  Touch idle_;
  std::vector<Batch<F>> storage_;
};

}  // namespace troupe::detail::lanes
