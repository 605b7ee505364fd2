#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

/// Whether those who are inside are reported to leave.
enum class Exits : std::uint8_t { silent, reported };

/// Volumes that are not actors, and the actors whose positions are tested against them, boundary included. A volume is
/// known by its index, which is the lowest that was free when it was added.
class Triggers : public detail::Part<Triggers> {
 public:
  struct Settings {
    int volumes = 16;  ///< How many there can be.
    int watched = 16;  ///< How many actors can be.
    /// All exits come before all enters; each by volume, and then in the order of watching.
    Callback<void(int volume, ActorId actor)> onEnter;
    Callback<void(int volume, ActorId actor)> onExit;
  };
  static constexpr std::string_view type = "triggers";
  using Part::Part;

  /// Each returns the new volume's index. They throw if there is no room, or for a negative size.
  int addBox(Vec3 centre, Vec3 halfExtents, Quat rotation = {});
  int addSphere(Vec3 centre, float radius);
  int addCapsule(Vec3 centre, float radius, float halfHeight, Quat rotation = {});
  /// Does nothing if there is no such volume.
  void remove(int volume, Exits exits = Exits::silent);
  /// Throws if there is no room. A destroyed actor is unwatched in the next step, in silence.
  void watch(ActorId actor);
  void unwatch(ActorId actor, Exits exits = Exits::silent);
  /// As the last step found it.
  bool inside(int volume, ActorId actor) const;
  int count(int volume) const;
  /// Removes all volumes and unwatches all actors, without a callback.
  void reset();

 protected:
  /// Tests where the actors are now. One that has passed right through a volume is not noticed.
  void step();

 private:
  friend struct detail::RulesOf<Triggers>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
};

}  // namespace troupe
