#pragma once

#include <array>

#include "physics/ties/body_pair.hpp"

namespace troupe::detail {

/// The ways in which a joint does not let its bodies move. They are solved together and exactly: one at a time, a door
/// would sag on its hinge.
class HeldRows {
 public:
  static constexpr std::size_t most = 6;
  using Numbers = std::array<double, most>;

  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }

  void add(const BodyPair& bodies, const ConstraintRow& row, double error) {
    const ConstraintRow response = bodies.responseTo(row);
    const Numbers reduced = reduce(couplingsOf(response));
    for (std::size_t i = 0; i < size_; ++i) factors_[size_][i] = reduced[i] * masses_[i];
    const double mobility = mobilityLeft(dot(row, response), reduced);
    masses_[size_] = mobility > 0 ? 1 / mobility : 0;
    errors_[size_] = error;
    rows_[size_++] = row;
  }

  /// Another row with the impulses by which these answer it, so that to push along it moves none of them.
  struct Yield {
    ConstraintRow row;
    double mobility;
  };

  Yield yieldTo(const BodyPair& bodies, const ConstraintRow& row) const {
    const ConstraintRow response = bodies.responseTo(row);
    const Numbers reduced = reduce(couplingsOf(response));
    return {row + sumOf(cancel(reduced)), mobilityLeft(dot(row, response), reduced)};
  }

  /// The impulses that leave no speed along any row, or that which makes up for its error.
  Numbers impulsesToHold(const BodyPair& bodies, double h, bool pushes) const {
    double worst = 0;
    for (std::size_t i = 0; i < size_; ++i) worst = std::max(worst, std::abs(errors_[i]));
    const double haste = worst > 0 ? leastOpening(-worst, h, pushes) / worst : 0;
    Numbers speeds{};
    for (std::size_t i = 0; i < size_; ++i) speeds[i] = bodies.speedAlong(rows_[i]) + errors_[i] * haste;
    return cancel(reduce(speeds));
  }

  ConstraintRow sumOf(const Numbers& impulses) const {
    ConstraintRow sum;
    for (std::size_t i = 0; i < size_; ++i) sum = sum + rows_[i] * impulses[i];
    return sum;
  }

 private:
  Numbers couplingsOf(const ConstraintRow& response) const {
    Numbers couplings{};
    for (std::size_t i = 0; i < size_; ++i) couplings[i] = dot(rows_[i], response);
    return couplings;
  }

  // The matrix of their couplings is kept as L D Lᵀ. `reduce` is the way down through L, and `cancel` the way back.
  Numbers reduce(Numbers speeds) const {
    for (std::size_t i = 1; i < size_; ++i) {
      for (std::size_t j = 0; j < i; ++j) speeds[i] -= factors_[i][j] * speeds[j];
    }
    return speeds;
  }

  Numbers cancel(const Numbers& reduced) const {
    Numbers impulses{};
    for (std::size_t i = size_; i-- > 0;) {
      impulses[i] = -reduced[i] * masses_[i];
      for (std::size_t j = i + 1; j < size_; ++j) impulses[i] -= factors_[j][i] * impulses[j];
    }
    return impulses;
  }

  /// None is left to a row that the others, or the bodies' locked axes, hold already.
  double mobilityLeft(double whole, const Numbers& reduced) const {
    double left = whole;
    for (std::size_t i = 0; i < size_; ++i) left -= reduced[i] * reduced[i] * masses_[i];
    return left > whole * 1e-9 + 1e-20 ? left : 0;
  }

  std::size_t size_ = 0;
  std::array<ConstraintRow, most> rows_;
  Numbers errors_{};
  std::array<Numbers, most> factors_{};
  Numbers masses_{};
};

}  // namespace troupe::detail
