// Generated from target_point.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A place in the level, to be found by name or tag.
class TargetPoint : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// What a spawn may set.
  struct Props {};

  /// The arrays of the class's table.
  struct Columns : Super::Columns {};

  static const troupe::ClassInfo& classInfo();

  void setProps(const Props&) {}
};

}  // namespace troupe::premade
