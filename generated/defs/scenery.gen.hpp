// Generated from scenery.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

/// A model that blocks, with the collider that the level's manifest gives it.
class Scenery : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Name asset;
  };

  /// What a spawn may set.
  struct Props {
    troupe::Name asset = Defaults_::asset;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(0);
  };

  static const troupe::ClassInfo& classInfo();

  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  void setProps(const Props& props) { setAsset(props.asset); }
};
