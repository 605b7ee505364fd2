#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <troupe/core/vector.hpp>
#include <troupe/world/world.hpp>
#include <vector>

/// The standard scene, and the ways of running it that are compared.
namespace bench {

using troupe::Vec3;

inline constexpr float dt = 1.0F / 60;

/// The scene's classes. A bomb falls and counts down; a buoy springs and regenerates.
enum class Kind : std::uint8_t { drifter, faller, counter, bouncer, springer, healer, bomb, buoy };
inline constexpr std::size_t kindCount = 8;

/// How one actor starts.
struct Seed {
  Kind kind;
  Vec3 position;
  Vec3 velocity;
  float period;
  float stiffness;
  float rate;
};

/// In spawn order, with the classes shuffled.
using Scene = std::vector<Seed>;
Scene standardScene(std::size_t actors);

/// All that steps change of one actor.
struct Outcome {
  Vec3 position;
  Vec3 velocity;
  float left = 0;
  std::int32_t rings = 0;
  float energy = 0;

  bool operator==(const Outcome&) const = default;
};

/// One way of running the scene.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual void step() = 0;
  /// In spawn order.
  virtual std::vector<Outcome> outcomes() const = 0;
};

/// One that can also replace actors and roll back. Its outcomes are in the order of the scene.
class FullRunner : public Runner {
 public:
  static constexpr std::size_t snapshots = 9;

  /// Destroys the actors at these places in the scene, and spawns each anew as it began.
  virtual void replace(std::span<const std::size_t> places) = 0;
  /// Takes a snapshot, and goes back to one. Nothing is replaced in between.
  virtual void keep(std::size_t snapshot) = 0;
  virtual void goBackTo(std::size_t snapshot) = 0;
};

enum class Hook { tickLocal, tick };

troupe::Level levelOf(const Scene& scene, Hook hook);
/// As JSON, with a line for each actor.
void writeLevel(const troupe::Level& level, const std::filesystem::path& path);

/// The scene as generated classes with that hook, run through the public API.
class TroupeRunner : public FullRunner {
 public:
  TroupeRunner(const Scene& scene, Hook hook);

  void step() override { world.step(); }
  std::vector<Outcome> outcomes() const override;

  void replace(std::span<const std::size_t> places) override;
  void keep(std::size_t snapshot) override { world.snapshot(snapshots_[snapshot]); }
  void goBackTo(std::size_t snapshot) override { world.restore(snapshots_[snapshot]); }

  troupe::World world;

 private:
  Scene scene_;
  Hook hook_;
  std::vector<troupe::Actor> actors_;
  std::array<troupe::Snapshot, snapshots> snapshots_;
};

/// An array for each number of each class, and loops that the compiler vectorises.
std::unique_ptr<Runner> plainArrays(const Scene& scene);
/// An owning group for each class; if `hashed`, each step also takes a snapshot and hashes it.
std::unique_ptr<FullRunner> enttGroups(const Scene& scene, bool hashed);
/// One owning group, sorted by spawn order.
std::unique_ptr<Runner> enttSorted(const Scene& scene);
/// Objects with a virtual tick, on a heap that has seen them come and go.
std::unique_ptr<Runner> virtualObjects(const Scene& scene);

/// Runs a loop as Troupe runs its own: inlined whole, and with AVX2 if the processor has it.
template <class Loop>
void runVectorised(Loop loop) {
#ifdef __x86_64__
  struct Wide {
    [[gnu::flatten, gnu::target("avx2")]] static void run(Loop inlined) { inlined(); }
  };
  if (__builtin_cpu_supports("avx2")) return Wide::run(loop);
#endif
  loop();
}

}  // namespace bench
