#pragma once

#include <troupe/world/queries.hpp>

namespace troupe {

/// An actor as client-side code sees it, and the base of each generated `Client`. It can read the actor, and change
/// only how it looks: nothing that is hashed or saved. A restore undoes those changes.
class ClientActor : public detail::Vocabulary {
 public:
  /// A null handle.
  ClientActor() = default;
  explicit ClientActor(const Actor& actor) : actor_(actor) {}

  /// As in Actor. In a client world only the class, the name, the transform and what is replicated are the authority's.
  ActorId id() const { return actor_.id(); }
  bool alive() const { return actor_.alive(); }
  explicit operator bool() const { return alive(); }
  const ClassInfo& actorClass() const { return actor_.actorClass(); }
  Name name() const { return actor_.name(); }
  Vec3 position() const { return actor_.position(); }
  Quat rotation() const { return actor_.rotation(); }
  Vec3 scale() const { return actor_.scale(); }
  Transform transform() const { return actor_.transform(); }
  Vec3 velocity() const { return actor_.velocity(); }
  float health() const { return actor_.health(); }
  float maxHealth() const { return actor_.maxHealth(); }
  bool hasTag(Name tag) const { return actor_.hasTag(tag); }

  /// Each changes how a mesh, a light or a text appears in frames, until `resetLook`. They throw for another component.
  void hideLook(Name component, bool hidden = true);
  void setLookColor(Name component, Color color);
  /// In the component's own space.
  void setLookTransform(Name component, const Transform& transform);
  void setLightIntensity(Name component, float intensity);
  void setLookText(Name component, std::string_view text);
  void resetLook(Name component);

 protected:
  template <class T>
  T get(Column<T> column) const {
    return actor_.get(column);
  }

  template <class T>
  void setCosmetic(Column<T> column, const std::type_identity_t<T>& value) {
    actor_.store(column, actor_.row(), value);
  }

 private:
  Actor actor_;
};

/// The world as `clientTick` and client-side systems see it.
class ClientContext : private Queries {
 public:
  ClientContext(detail::Simulation& simulation, int stepRate) : Queries(simulation, stepRate) {}
  ClientContext(const ClientContext&) = delete;
  ClientContext& operator=(const ClientContext&) = delete;

  /// As in Queries. A client world knows only its own seat, and has the defaults of what is not replicated.
  using Queries::dt;
  using Queries::get;
  using Queries::now;
  using Queries::role;
  using Queries::row;
  using Queries::seats;
  using Queries::stepRate;

  template <class C = Actor>
  typename C::Client find(ActorId id) const {
    return typename C::Client(Queries::find<C>(id));
  }
  template <class C = Actor>
  typename C::Client named(Name name) const {
    return typename C::Client(Queries::named<C>(name));
  }
  template <class C = Actor>
  typename C::Client pawn(Seat seat) const {
    return typename C::Client(Queries::pawn<C>(seat));
  }
  Query<ClientActor> all() const { return select<ClientActor>({}); }
  template <class C>
  Query<typename C::Client> ofClass() const {
    return select<typename C::Client>({.base = &C::classInfo()});
  }

  /// The client's copy of a part that the game file declares `on: client` or `on: both`.
  template <class P>
  P part(ClientPartKey<P> key) {
    return P(partSite(key.column, true));
  }

  /// Adds a sound or an effect to this world's next frame.
  void cue(Name name, Vec3 position);
};

}  // namespace troupe
