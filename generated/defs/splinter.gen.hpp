// Generated from splinter.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

/// What is left of a crate, for a moment.
class Splinter : public troupe::Actor {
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
