#pragma once

#include "core/wide_vector.hpp"

namespace troupe::detail {

/// Up to four differences between a point of one solid and a point of another, and the mixture of them that is nearest
/// to zero.
class Simplex {
 public:
  struct Corner {
    Vector difference;
    Vector onSecond;
  };

  explicit Simplex(const Corner& corner) : corners_{corner}, mixture_(corner) {}

  /// Takes in a corner, and drops those that the nearest mixture does not need. Returns false, and changes nothing, if
  /// that is no nearer.
  bool add(const Corner& corner);

  Vector nearest() const { return mixture_.difference; }
  Vector onSecond() const { return mixture_.onSecond; }

 private:
  Simplex() = default;
  bool mix();

  std::array<Corner, 4> corners_;
  std::size_t count_ = 1;
  Corner mixture_;
};

}  // namespace troupe::detail
