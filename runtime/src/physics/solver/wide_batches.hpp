#pragma once

#include "physics/solver/contact_rows.hpp"

namespace troupe::detail::lanes {

/// Contacts of one colour, as many as a vector has lanes.
template <class F>
struct alignas(sizeof(F)) Batch {
  using Points = std::array<F, 4>;

  ContactRows<F> rows;
  Points gap;       ///< As the bodies are now.
  Points approach;  ///< The speed of each point as the step began.
  Points rebound;
  Points pressed;       ///< The impulse of each point so far.
  Impulses<F> lasting;  ///< Without those of impacts.
  F struck;             ///< The greatest speed that this sub-step has had to stop.
  Indices<F> terms, first, second, secondOut;
};

template <class F>
class WideBatches final : public ContactBatches {
 public:
  [[gnu::flatten]] void load(SolverBodies& bodies, std::span<const ContactLink> links,
                             std::span<const ContactTerms<float>> terms, float h) override {
    bodies_ = &bodies;
    h_ = h;
    deal(links);
    for (Batch<F>& batch : batches()) {
      gather(batch.rows.terms, terms.data(), batch.terms);
      gather(batch.rows.first, bodies.mobilities.data(), batch.first);
      gather(batch.rows.second, bodies.mobilities.data(), batch.second);
      batch.rows.prepare();
      batch.gap = batch.rows.terms.gap;
      batch.approach = openingBy(bodies.velocities, batch);
      for (F& speed : batch.approach) speed = -speed;
      batch.pressed = {};
    }
  }

  [[gnu::flatten]] void store(std::span<ContactTerms<float>> terms) const override {
    for (Batch<F>& batch : batches()) {
      batch.rows.terms.total = (batch.pressed[0] + batch.pressed[1]) + (batch.pressed[2] + batch.pressed[3]);
      scatter(batch.rows.terms, terms.data(), batch.terms);
    }
  }

  [[gnu::flatten]] void warmStart() override {
    for (Batch<F>& batch : batches()) {
      Velocities both(*bodies_, batch);
      batch.rows.applyAll(both.first, both.second);
      both.store(*bodies_, batch);
    }
  }

  [[gnu::flatten]] void push() override {
    for (Batch<F>& batch : batches()) {
      const ContactTerms<F>& terms = batch.rows.terms;
      Points least;
      Points firmness;
      for (std::size_t i = 0; i < 4; ++i) {
        const F gap = batch.gap[i];
        least[i] = gap > 0 ? gap * (-1 / h_) : lesser(-gap * terms.pushRate, all<F>(fastestPush));
        firmness[i] = gap > 0 ? all<F>(1) : terms.firmness;
      }
      Velocities both(*bodies_, batch);
      batch.lasting = terms.impulses;
      const Points speed = batch.rows.solvePoints(least, firmness, both.first, both.second);
      batch.struck = lackOf(speed, arriving(batch));
      both.store(*bodies_, batch);
    }
  }

  [[gnu::flatten]] void relax(bool forgetsImpacts) override {
    for (Batch<F>& batch : batches()) {
      const Points opened = openingBy(bodies_->moves, batch);
      for (std::size_t i = 0; i < 4; ++i) batch.gap[i] = batch.rows.terms.gap[i] + opened[i];
      const F struck = greater(solveRigidly(batch, holding(batch)), batch.struck);
      Impulses<F>& impulses = batch.rows.terms.impulses;
      for (std::size_t i = 0; i < 4; ++i) batch.pressed[i] += impulses.press[i];
      if (forgetsImpacts) goBack(impulses, batch.lasting, struck);
    }
  }

  [[gnu::flatten]] float closingSpeed() const override {
    F most{};
    for (const Batch<F>& batch : batches())
      most = greater(lackOf(openingBy(bodies_->velocities, batch), arriving(batch)), most);
    return greatestLane(most);
  }

  [[gnu::flatten]] int absorbImpacts(int most) override {
    remember();
    int passes = 0;
    for (F lacking = all<F>(1); passes < most && greatestLane(lacking) > gentleSpeed / 20; ++passes) {
      lacking = F{};
      for (Batch<F>& batch : batches()) lacking = greater(solveRigidly(batch, arriving(batch)), lacking);
    }
    forget();
    return passes;
  }

  [[gnu::flatten]] void bounce() override {
    F fastest{};
    for (Batch<F>& batch : batches()) {
      batch.rebound = rebounds(batch);
      for (const F speed : batch.rebound) fastest = greater(speed, fastest);
    }
    if (greatestLane(fastest) == 0) return;

    remember();
    for (int pass = 0; pass < bouncePasses; ++pass) {
      for (Batch<F>& batch : batches()) {
        Velocities both(*bodies_, batch);
        batch.rows.solvePoints(batch.rebound, rigid(), both.first, both.second);
        both.store(*bodies_, batch);
      }
    }
    // Friction comes after, and alone. A rebound that had to make up for it could add energy.
    for (Batch<F>& batch : batches()) {
      Velocities both(*bodies_, batch);
      batch.rows.solveFriction(both.first, both.second);
      both.store(*bodies_, batch);
    }
    forget();
  }

 private:
  using Points = std::array<F, 4>;

  /// Metres a second, out of an overlap.
  static constexpr float fastestPush = 3;
  static constexpr int bouncePasses = 4;

  struct Velocities {
    Velocities(const SolverBodies& bodies, const Batch<F>& batch) {
      gather(first, bodies.velocities.data(), batch.first);
      gather(second, bodies.velocities.data(), batch.second);
    }

    void store(SolverBodies& bodies, const Batch<F>& batch) const {
      scatter(first, bodies.velocities.data(), batch.first);
      scatter(second, bodies.velocities.data(), batch.secondOut);
    }

    Twist<F> first, second;
  };

  std::span<Batch<F>> batches() const { return used_; }

  /// A lane that is left over has the first of the terms, which have no points.
  void deal(std::span<const ContactLink> links) {
    std::size_t count = 0;
    for (auto link = links.begin(); link != links.end(); ++count) {
      if (count == storage_.size()) storage_.resize(2 * count + 4);
      Batch<F>& batch = storage_[count];
      const std::uint32_t colour = link->colour;
      for (std::size_t lane = 0; lane < widthOf<F>; ++lane) {
        const ContactLink dealt = link != links.end() && link->colour == colour ? *link++ : ContactLink{};
        batch.terms[lane] = dealt.terms;
        batch.first[lane] = dealt.first;
        batch.second[lane] = dealt.second;
        batch.secondOut[lane] = dealt.secondGivesWay ? dealt.second : SolverBodies::discard;
      }
    }
    used_ = std::span(storage_).first(count);
  }

  static Points openingBy(const std::vector<Twist<float>>& twists, const Batch<F>& batch) {
    Twist<F> first;
    Twist<F> second;
    gather(first, twists.data(), batch.first);
    gather(second, twists.data(), batch.second);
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
      const F gap = batch.rows.terms.impulses.press[i] > 0 ? F{} : batch.gap[i];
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
    Velocities both(*bodies_, batch);
    batch.rows.solveFriction(both.first, both.second);
    const Points speed = batch.rows.solvePoints(least, rigid(), both.first, both.second);
    both.store(*bodies_, batch);
    return lackOf(speed, least);
  }

  /// The least speed with which each point is to leave. One that was opening may close in turn, or the rebound of its
  /// neighbour would be levered up to more energy than the impact took.
  Points rebounds(const Batch<F>& batch) const {
    const ContactTerms<F>& terms = batch.rows.terms;
    // A body's velocity is that of half a sub-step ago, and it has gained more on its way across the gap. Without
    // both, each bounce would lose height.
    const F lag = terms.pull * (h_ / 2);
    Points speeds = holding(batch);
    for (std::size_t i = 0; i < 4; ++i) {
      const F early = batch.approach[i] + lag;
      const F crossed = terms.gap[i] - batch.gap[i];
      const F speed = rootOf(greater(early * early + 2 * terms.pull * crossed, F{})) * terms.restitution + lag;
      const F sure = lesser(lesser(batch.approach[i] - gentleSpeed, batch.pressed[i]),
                            lesser(terms.restitution, contactRange - batch.gap[i]));
      speeds[i] = sure > 0 ? speed : speeds[i] + lesser(batch.approach[i], F{}) * terms.restitution;
    }
    return speeds;
  }

  void remember() {
    for (Batch<F>& batch : batches()) batch.lasting = batch.rows.terms.impulses;
  }

  void forget() {
    for (Batch<F>& batch : batches()) {
      Impulses<F>& impulses = batch.rows.terms.impulses;
      for (std::size_t i = 0; i < 4; ++i) batch.pressed[i] += impulses.press[i] - batch.lasting.press[i];
      impulses = batch.lasting;
    }
  }

  SolverBodies* bodies_ = nullptr;
  float h_ = 0;
  std::vector<Batch<F>> storage_;
  std::span<Batch<F>> used_;
};

}  // namespace troupe::detail::lanes
