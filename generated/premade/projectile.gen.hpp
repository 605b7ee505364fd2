// Generated from projectile.yaml. Edit that file, not this one.
#pragma once

#include <troupe/world/context.hpp>

namespace troupe::premade {

/// Flies along its facing, unless it was given a velocity, and damages what it hits. It passes its owner, its
/// instigator and other projectiles, and ends when it hits something with health or has no bounce left.
class Projectile : public troupe::Actor {
 public:
  using Super = troupe::Actor;
  using Super::Super;

  /// They are in the source, so that a change to one compiles no other file.
  struct Defaults_ {
    static const float speed;
    static const float gravityScale;
    static const std::int32_t bounces;
    static const float bounciness;
    static const bool enabled;
    static const float radius;
    static const float damage;
    static const troupe::Name type;
    static const troupe::Name asset;
    static const troupe::Color color;
  };

  /// What a spawn may set.
  struct Props {
    float speed = Defaults_::speed;
    /// Multiplies gravity.
    float gravityScale = Defaults_::gravityScale;
    /// How often it bounces.
    std::int32_t bounces = Defaults_::bounces;
    /// The share of its speed into a surface that a bounce gives back.
    float bounciness = Defaults_::bounciness;
    /// Whether it flies.
    bool enabled = Defaults_::enabled;
    float radius = Defaults_::radius;
    /// Dealt as the causer, in the name of its instigator.
    float damage = Defaults_::damage;
    /// The type of the damage.
    troupe::Name type = Defaults_::type;
    troupe::Name asset = Defaults_::asset;
    troupe::Color color = Defaults_::color;
  };

  /// The arrays of the class's table.
  struct Columns : Super::Columns {
    static constexpr troupe::Column<float> speed = troupe::detail::fieldColumn(0);
    static constexpr troupe::Column<float> gravityScale = troupe::detail::fieldColumn(1);
    static constexpr troupe::Column<std::int32_t> bounces = troupe::detail::fieldColumn(2);
    static constexpr troupe::Column<float> bounciness = troupe::detail::fieldColumn(3);
    static constexpr troupe::Column<bool> enabled = troupe::detail::fieldColumn(4);
    static constexpr troupe::Column<float> radius = troupe::detail::fieldColumn(5);
    static constexpr troupe::Column<float> damage = troupe::detail::fieldColumn(6);
    static constexpr troupe::Column<troupe::Name> type = troupe::detail::fieldColumn(7);
    static constexpr troupe::Column<troupe::Name> asset = troupe::detail::fieldColumn(8);
    static constexpr troupe::Column<troupe::Color> color = troupe::detail::fieldColumn(9);
  };

  static const troupe::ClassInfo& classInfo();

  float speed() const { return Actor::get(Columns::speed); }
  void setSpeed(float value) { Actor::set(Columns::speed, value); }
  /// Multiplies gravity.
  float gravityScale() const { return Actor::get(Columns::gravityScale); }
  void setGravityScale(float value) { Actor::set(Columns::gravityScale, value); }
  /// How often it bounces.
  std::int32_t bounces() const { return Actor::get(Columns::bounces); }
  void setBounces(std::int32_t value) { Actor::set(Columns::bounces, value); }
  /// The share of its speed into a surface that a bounce gives back.
  float bounciness() const { return Actor::get(Columns::bounciness); }
  void setBounciness(float value) { Actor::set(Columns::bounciness, value); }
  /// Whether it flies.
  bool enabled() const { return Actor::get(Columns::enabled); }
  void setEnabled(bool value) { Actor::set(Columns::enabled, value); }
  float radius() const { return Actor::get(Columns::radius); }
  void setRadius(float value) { Actor::set(Columns::radius, value); }
  /// Dealt as the causer, in the name of its instigator.
  float damage() const { return Actor::get(Columns::damage); }
  void setDamage(float value) { Actor::set(Columns::damage, value); }
  /// The type of the damage.
  troupe::Name type() const { return Actor::get(Columns::type); }
  void setType(troupe::Name value) { Actor::set(Columns::type, value); }
  troupe::Name asset() const { return Actor::get(Columns::asset); }
  void setAsset(troupe::Name value) { Actor::set(Columns::asset, value); }
  troupe::Color color() const { return Actor::get(Columns::color); }
  void setColor(troupe::Color value) { Actor::set(Columns::color, value); }
  void setProps(const Props& props) {
    setSpeed(props.speed);
    setGravityScale(props.gravityScale);
    setBounces(props.bounces);
    setBounciness(props.bounciness);
    setEnabled(props.enabled);
    setRadius(props.radius);
    setDamage(props.damage);
    setType(props.type);
    setAsset(props.asset);
    setColor(props.color);
  }

  void onHit(troupe::Context& ctx, const troupe::HitInfo& hit);
};

}  // namespace troupe::premade
