#pragma once

#include <troupe/parts/part.hpp>
#include <troupe/world/actor_rows.hpp>
#include <troupe/world/seat.hpp>

namespace troupe {

class ClientActor;
class Component;
class Overlaps;

namespace detail {

struct Location;

/// The names that hooks may use without `troupe::`. The list is fixed, so that it cannot come to hide a game's own.
struct Vocabulary {
  using Context = troupe::Context;
  using LocalContext = troupe::LocalContext;
  using ClientContext = troupe::ClientContext;
  using Seat = troupe::Seat;
  using Component = troupe::Component;
  using DamageInfo = troupe::DamageInfo;
  using HitInfo = troupe::HitInfo;
  using ActorId = troupe::ActorId;
  using Name = troupe::Name;
  using Vec2 = troupe::Vec2;
  using Vec3 = troupe::Vec3;
  using Quat = troupe::Quat;
  using Color = troupe::Color;
  using Transform = troupe::Transform;
};

}  // namespace detail

/// Where `attach` puts a child, in its parent's space. With none of them, the child stays where it is.
struct Placement {
  std::optional<Vec3> offset;
  std::optional<Quat> rotation;
  std::optional<Vec3> scale;
};

/// What moves an actor by its velocity, if anything does.
enum class Mover : std::uint8_t { none, body, character, projectile };

/// Changes to how a dynamic body, a character or a projectile moves, for one step.
struct MotionModifiers {
  float gravityScale = 1;      ///< Multiplies its own.
  float maxFallSpeed = 10000;  ///< Metres a second, downward.
  float speedScale = 1;        ///< Multiplies a character's walk and sprint speeds, and how far the others travel.
  float buoyancy = 0;          ///< A lift in multiples of its weight: at 1 it hovers.
  float drag = 0;              ///< Slows it by this share a second: a body's spin too, a character only up and down.

  bool operator==(const MotionModifiers&) const = default;
  friend constexpr auto membersOf(const MotionModifiers* /*type*/) {
    using M = MotionModifiers;
    return std::tuple{&M::gravityScale, &M::maxFallSpeed, &M::speedScale, &M::buoyancy, &M::drag};
  }
};

/// The settings of an actor's `interactable` component, as they are now.
struct InteractableInfo {
  Vec3 position;            ///< Where reach is measured from: the actor's, moved by `reachOffset`.
  std::string_view prompt;  ///< It lasts until an actor of that class is spawned or changed.
  float range = 0;
  float facingDegrees = 0;
  Name action;
  bool once = false;
};

/// A joint, as the last `bodies` phase left it. All is of its `first` body against its `second`.
struct JointInfo {
  float angle = 0;     ///< Degrees about the axis. A hinge counts whole turns.
  float distance = 0;  ///< Metres along the axis of a slider, or by which a distance joint has grown.
  Vec3 force;          ///< Newtons, in world space.
  Vec3 torque;         ///< Newton metres about the anchor.
};

/// A wheel, as the last `bodies` phase left it.
struct WheelInfo {
  ActorId ground;   ///< What it presses on, if anything.
  float load = 0;   ///< Newtons.
  float speed = 0;  ///< Of its rim, in metres a second ahead.
  float slip = 0;   ///< How fast its tyre slides over the ground.
};

/// A `navAgent`, as the last `tick` phase left it.
struct NavInfo {
  enum class Status : std::uint8_t {
    idle,     ///< It has no goal.
    walking,  ///< It is on its way.
    arrived,
    blocked,  ///< No path leads to its goal, so it goes as near as it can, and waits.
  };

  Status status = Status::idle;
  float distance = 0;  ///< Metres along its path to its goal.
};

/// A handle to an actor, and the base of every generated class. It follows the actor for as long as its world exists;
/// to keep one in a field, store its `id()`. Reading or writing through a null handle, or after the step in which the
/// actor was destroyed, throws. So does storing a NaN, an infinity, or an enum value or a class that the game does not
/// have, and so does any change outside a hook or `World::edit`.
class Actor : public detail::Vocabulary {
 public:
  using Columns = detail::ActorColumns;
  using Client = ClientActor;
  struct Timers {};
  struct Signals {
    static constexpr Name destroy = "destroy";
  };
  struct Events {};

  /// A null handle.
  Actor() = default;
  Actor(detail::ActorRows& table, detail::Row row)
      : table_(&table), id_(table.get(Columns::id, row)), arrangement_(table.arrangement), row_(row) {}

  /// The spawn number; 0 for a null handle.
  ActorId id() const { return id_; }
  operator ActorId() const { return id_; }
  friend bool operator==(const Actor& a, const Actor& b) { return a.id_ == b.id_; }

  /// False for a null handle, and from the moment that the actor is destroyed.
  bool alive() const { return exists() && get(Columns::stage) != detail::Stage::ending; }
  explicit operator bool() const { return alive(); }

  /// Its class.
  const ClassInfo& actorClass() const;
  /// Whether it is of class `C`, or of a subclass. False for a null handle.
  template <class C>
  bool is() const {
    if constexpr (std::is_same_v<C, Actor>) {
      return exists();
    } else {
      return exists() && table_->info().isA(C::classInfo());
    }
  }
  /// The same actor as a `C`, or a null handle if it is not one.
  template <class C>
  C as() const {
    return is<C>() ? C(*table_, row_) : C();
  }

  /// Its unique name, which is empty if it has none.
  Name name() const { return get(Columns::name); }
  /// Its name or, without one, `Class#id`: how files and messages refer to it.
  std::string label() const;

  /// Its transform, in world space.
  Vec3 position() const { return get(Columns::position); }
  Quat rotation() const { return get(Columns::rotation); }
  Vec3 scale() const { return get(Columns::scale); }
  Transform transform() const { return {position(), rotation(), scale()}; }
  /// The middle of a character, whose position is at its feet; the position of any other actor.
  Vec3 centre() const;
  /// The way that it faces: its own +Z.
  Vec3 forward() const { return rotation() * Vec3{0, 0, 1}; }

  /// Moves it, in world space. A kinematic body pushes what it meets. A child moves that much within its parent, and
  /// is still carried by whatever the parent does in this step, before or after.
  void setPosition(Vec3 value) { place(Columns::position, &Transform::position, value); }
  void setRotation(Quat value) { place(Columns::rotation, &Transform::rotation, normalized(value)); }
  void setScale(Vec3 value) { place(Columns::scale, &Transform::scale, value); }
  void setTransform(const Transform& value);
  /// Puts it somewhere else without passing through the space between. It keeps its velocity.
  void teleport(Vec3 to, std::optional<Quat> facing = {});

  /// Metres a second. It moves only dynamic bodies, characters and projectiles.
  Vec3 velocity() const { return get(Columns::velocity); }
  void setVelocity(Vec3 value) { set(Columns::velocity, value); }

  /// Radians a second about each world axis; zero unless it is a dynamic body.
  Vec3 angularVelocity() const;
  /// Kilograms, of a character or of the dynamic body that it is, or is part of. Otherwise it is 0.
  float mass() const;
  /// In world space. A dynamic body turns about it, and `velocity` is its velocity.
  Vec3 centreOfMass() const;
  /// The velocity of a dynamic body at a point in world space, with its spin. For any other actor it is `velocity`.
  Vec3 velocityAt(Vec3 point) const;

  /// Throws unless it is a dynamic body.
  void setAngularVelocity(Vec3 value);
  /// These throw unless it is a dynamic body, or part of one. An impulse acts at once. Forces and torques add up, and
  /// act in the next `bodies` phase. `at` is a point in world space; without it, the push goes through the centre of
  /// mass.
  void applyImpulse(Vec3 impulse, std::optional<Vec3> at = {});
  void applyAngularImpulse(Vec3 impulse);
  void applyForce(Vec3 force, std::optional<Vec3> at = {});
  void applyTorque(Vec3 torque);
  /// Makes a dynamic body kinematic, so that it can be moved or attached. To make it dynamic again detaches it.
  void setKinematic(bool kinematic);
  /// Whether `setKinematic` has made it so.
  bool isKinematic() const;
  /// One of its `joint` or `wheel` components; without a name, the first. It is nothing if there is no such component,
  /// and for a joint that has ended or has no body yet.
  std::optional<JointInfo> joint(Name componentName = {}) const;
  std::optional<WheelInfo> wheel(Name componentName = {}) const;

  /// These throw unless its root is a `characterBody`. `steer` says where it wants to go until it is told otherwise:
  /// a level direction in world space, scaled down to length 1 if it is longer. It jumps in the next movement phase,
  /// if it is on the ground then.
  void steer(Vec3 direction, bool sprint = false);
  void jump();
  /// Changes the `enabled` setting of its `characterBody`, and the prop that this reads, if there is one.
  void setCharacterEnabled(bool enabled);
  /// Whether it is a character that stands on something.
  bool isGrounded() const;
  /// What it stands on, or a null handle.
  Actor ground() const;

  /// How far its `navAgent` has got; nothing if it has none.
  std::optional<NavInfo> navigation() const;

  /// Whether it is a dynamic body, a character or a projectile.
  Mover mover() const;
  /// Throws unless it is one of those. It counts for its next move alone; several calls add up.
  void modifyMotion(const MotionModifiers& modifiers);

  /// Makes it follow `to`. Returns false, and changes nothing, for a cycle, a destroyed actor, a dynamic body or an
  /// enabled character.
  bool attach(const Actor& to, const Placement& placement = {});
  /// Lets go of its parent, if it has one, and stays where it is.
  void detach();
  /// What it is attached to, if anything.
  ActorId parent() const;
  /// One of its components, or a null one.
  Component component(Name componentName) const;
  /// Begins the `clip` of one of its meshes again; without a name, of the first that has a clip.
  void restartClip(Name componentName = {});

  /// Its tags.
  bool hasTag(Name tag) const;
  void addTag(Name tag);
  void removeTag(Name tag);

  /// Whose it is, and who is to blame for what it does. The runtime only keeps them.
  ActorId owner() const { return get(Columns::owner); }
  ActorId instigator() const { return get(Columns::instigator); }
  void setOwner(ActorId value) { set(Columns::owner, value); }
  void setInstigator(ActorId value) { set(Columns::instigator, value); }

  /// Both are 0 for an actor without health.
  float health() const { return get(Columns::health); }
  float maxHealth() const { return get(Columns::maxHealth); }
  /// Writes the health, kept between 0 and the maximum, without damage, healing or death.
  void setHealth(float value);
  /// Changes the maximum, and lowers the health to it.
  void setMaxHealth(float value);
  /// Whether damage has killed it, and it has not been revived.
  bool isDead() const { return get(Columns::dead); }
  /// It takes no damage for this long, counting this step; 0 ends that.
  void setInvulnerable(float seconds);
  bool isInvulnerable() const;

  /// Seconds of ticking that it has left; 0 is forever.
  float lifeSpan() const;
  void setLifeSpan(float seconds);
  /// Ends it: at once for queries and hooks, and for good at the end of the step. The first reason counts.
  void destroy(Name reason = "destroyed");

  /// Whether it gets `tick`, from the next `tick` phase that begins. An actor that does not costs that phase nothing.
  void setTicking(bool ticking);
  bool isTicking() const;

  /// Starts or restarts one of its class's timers, which calls `onTimer` once or again and again.
  void startTimer(Name timer, float seconds);
  void repeatTimer(Name timer, float seconds);
  void stopTimer(Name timer);
  /// Seconds until the timer fires, or nothing if it is not running.
  std::optional<float> timeLeft(Name timer) const;

  /// Reports one of its class's events, and delivers the signals that are connected to it.
  void emit(Name event, ActorId other = {});
  /// The living actors that it overlaps, as volume or as visitor, in spawn order.
  Overlaps overlaps() const;
  /// The step in which its overlap with another began, if they overlap.
  std::optional<Step> overlapsSince(ActorId other) const;

  /// Nothing if it has no `interactable` component, or that is disabled or used up.
  std::optional<InteractableInfo> interactable() const;

 protected:
  template <class T>
  T get(Column<T> column) const {
    const detail::Row at = row();
    return table_->get(column, at);
  }

  template <class T>
  void set(Column<T> column, const std::type_identity_t<T>& value) {
    store(column, rowToChange(), value);
  }

  detail::PartSite partSite(detail::ColumnIndex column) const;

 private:
  friend class ClientActor;
  friend struct detail::Location;

  // In a hook's loop the compiler sees that the arrangement has not changed, and drops this check.
  bool exists() const {
    if (table_ == nullptr) return false;
    if (arrangement_ == table_->arrangement) return true;
    row_ = table_->rowOf(id_, row_);
    if (row_ < table_->size()) arrangement_ = table_->arrangement;
    return row_ < table_->size();
  }

  detail::Row row() const {
    if (!exists()) failGone(id_);
    return row_;
  }

  detail::Row rowToChange() const {
    const detail::Row at = row();
    if (!table_->isWritable()) failReadOnly();
    return at;
  }

  template <class T>
  void store(Column<T> column, detail::Row at, const T& value) {
    if (detail::hasFaults(value)) failNotFinite(column);
    if constexpr (std::is_enum_v<T>) {
      if (!detail::holdsChoices<T> || static_cast<std::size_t>(value) < table_->field(column).type.values.size())
        return table_->set(column, at, value);
    }
    if constexpr (detail::holdsChoices<T>) {
      table_->writeChoices(column, at, detail::packedBytes(value, table_->lexicon()).data());
    } else {
      table_->set(column, at, value);
    }
  }

  template <class T>
  void place(Column<T> column, T Transform::* part, const T& value) {
    const detail::Row at = rowToChange();
    if (!table_->mayBeAttached) return store(column, at, value);
    Transform to = transform();
    to.*part = value;
    moveTo(*table_, at, to);
    detail::assume(arrangement_ == table_->arrangement);  // Spares the next access its check.
  }

  TROUPE_COLD static void moveTo(detail::ActorRows& table, detail::Row row, const Transform& to);
  [[noreturn]] static void failGone(ActorId id);
  [[noreturn]] static void failReadOnly();
  [[noreturn]] void failNotFinite(detail::ColumnIndex column) const { failNotFinite(*table_, row_, column); }
  [[noreturn]] static void failNotFinite(detail::ActorRows& table, detail::Row row, detail::ColumnIndex column);

  detail::ActorRows* table_ = nullptr;
  ActorId id_;
  mutable detail::Arrangement arrangement_{};  ///< The one in which `row_` was right.
  mutable detail::Row row_ = 0;
};

/// A handle to one component of an actor.
class Component {
 public:
  /// A null handle.
  Component() = default;

  /// False for a null handle, and once its actor is destroyed.
  explicit operator bool() const { return actor_.alive(); }
  /// The actor that it belongs to.
  Actor actor() const { return actor_; }
  /// Its name and its type, as in the definition.
  Name name() const;
  Name type() const;
  /// In world space: its parent's transform times its own.
  Transform transform() const;

 private:
  friend class Actor;
  Component(const Actor& actor, std::size_t index) : actor_(actor), index_(index) {}

  Actor actor_;
  std::size_t index_ = 0;
};

}  // namespace troupe
