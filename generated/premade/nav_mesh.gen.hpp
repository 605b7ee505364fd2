// Generated from nav_mesh.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// A box in which agents find their way. It is baked from the fixed blocking shapes inside it, before it begins play.
/// The signal `bake` bakes it again.
class NavMesh : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const troupe::Vec3 halfExtents;
    static const float agentRadius;
    static const float agentHeight;
    static const float maxSlopeDegrees;
    static const float stepHeight;
    static const float cellSize;
  };

  /// What a spawn may set.
  struct Props {
    /// Half its size along each of the world's axes.
    troupe::Vec3 halfExtents = Defaults_::halfExtents;
    /// How far paths keep from walls and drops.
    float agentRadius = Defaults_::agentRadius;
    float agentHeight = Defaults_::agentHeight;
    float maxSlopeDegrees = Defaults_::maxSlopeDegrees;
    float stepHeight = Defaults_::stepHeight;
    /// How finely the ground is measured.
    float cellSize = Defaults_::cellSize;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<troupe::Vec3> halfExtents = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> agentRadius = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<float> agentHeight = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<float> maxSlopeDegrees = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<float> stepHeight = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<float> cellSize = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<std::int32_t> revision = troupe::detail::fieldColumn(6);
  };

  struct Signals : Super::Signals {
    static constexpr troupe::Name bake = "bake";
  };

  static const troupe::ClassInfo& classInfo();

  /// Half its size along each of the world's axes.
  troupe::Vec3 halfExtents() const { return Actor::get(Columns::halfExtents); }
  void setHalfExtents(troupe::Vec3 value) { Actor::set(Columns::halfExtents, value); }
  /// How far paths keep from walls and drops.
  float agentRadius() const { return Actor::get(Columns::agentRadius); }
  void setAgentRadius(float value) { Actor::set(Columns::agentRadius, value); }
  float agentHeight() const { return Actor::get(Columns::agentHeight); }
  void setAgentHeight(float value) { Actor::set(Columns::agentHeight, value); }
  float maxSlopeDegrees() const { return Actor::get(Columns::maxSlopeDegrees); }
  void setMaxSlopeDegrees(float value) { Actor::set(Columns::maxSlopeDegrees, value); }
  float stepHeight() const { return Actor::get(Columns::stepHeight); }
  void setStepHeight(float value) { Actor::set(Columns::stepHeight, value); }
  /// How finely the ground is measured.
  float cellSize() const { return Actor::get(Columns::cellSize); }
  void setCellSize(float value) { Actor::set(Columns::cellSize, value); }
  std::int32_t revision() const { return Actor::get(Columns::revision); }
  void setRevision(std::int32_t value) { Actor::set(Columns::revision, value); }
  void setProps(const Props& props) {
    setHalfExtents(props.halfExtents);
    setAgentRadius(props.agentRadius);
    setAgentHeight(props.agentHeight);
    setMaxSlopeDegrees(props.maxSlopeDegrees);
    setStepHeight(props.stepHeight);
    setCellSize(props.cellSize);
  }

  void onSignal(troupe::Context& ctx, troupe::Name signal);
};

}  // namespace troupe::premade
