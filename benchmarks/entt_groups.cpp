#include <benchmark/benchmark.h>

#include <cstring>
#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>

#ifdef TROUPE_XXH_DISPATCH
#include <xxh_x86dispatch.h>
#else
#include <xxhash.h>
#endif

#include "parts.hpp"

namespace bench {
namespace {

/// A component can be owned by only one group. With a type of its own for each class, every group owns all that it
/// reads, which is the fastest way that EnTT has.
template <Kind K, class Part>
struct Own : Part {};

/// An archive that copies into a buffer which is used again.
struct Buffer {
  std::vector<std::byte> bytes;
  std::size_t used = 0;

  template <class T>
  void operator()(const T& value) {
    std::memcpy(bytes.data() + used, &value, sizeof value);
    used += sizeof value;
  }
};

class EnttGroups : public Runner {
 public:
  EnttGroups(const Scene& scene, bool hashed) : hashed_(hashed) {
    forEachKind([&]<Kind K, class... Parts> { registry_.group<Own<K, Parts>...>(); });
    for (const Seed& seed : scene) {
      const entt::entity entity = entities_.emplace_back(registry_.create());
      const AllParts start = partsOf(seed);
      withPartsOf(seed.kind, [&]<Kind K, class... Parts> {
        (registry_.emplace<Own<K, Parts>>(entity, std::get<Parts>(start)), ...);
        // Every actor has a transform and a velocity, whether or not its tick reads them.
        registry_.emplace_or_replace<Own<K, Position>>(entity, std::get<Position>(start));
        registry_.emplace_or_replace<Own<K, Velocity>>(entity, std::get<Velocity>(start));
        registry_.emplace<Posture>(entity);
      });
    }
    if (hashed) buffer_.bytes.resize((scene.size() + kindCount) * 2 * sizeof(AllParts));
  }

  void step() override {
    forEachKind([&]<Kind K, class... Parts> {
      runVectorised([group = registry_.group<Own<K, Parts>...>()] {
        group.each([](Own<K, Parts>&... parts) { tickOf<K>(parts...); });
      });
    });
    if (hashed_) benchmark::DoNotOptimize(hash());
  }

  std::vector<Outcome> outcomes() const override {
    std::vector<Outcome> all;
    for (const entt::entity entity : entities_) {
      AllParts parts;
      forEachOwned([&]<Kind K, class Part> {
        if (const Part* part = registry_.try_get<Own<K, Part>>(entity)) std::get<Part>(parts) = *part;
      });
      all.push_back(outcomeOf(parts));
    }
    return all;
  }

 private:
  template <class Visit>
  static void forEachOwned(Visit visit) {
    forEachKind([&]<Kind K, class... Parts> {
      const auto other = [&]<class Part> {
        if constexpr (!std::is_same_v<Part, Position> && !std::is_same_v<Part, Velocity>) {
          visit.template operator()<K, Part>();
        }
      };
      visit.template operator()<K, Position>();
      visit.template operator()<K, Velocity>();
      (other.template operator()<Parts>(), ...);
    });
  }

  std::uint64_t hash() {
    buffer_.used = 0;
    const entt::snapshot snapshot(registry_);
    snapshot.get<entt::entity>(buffer_).get<Posture>(buffer_);
    forEachOwned([&]<Kind K, class Part> { snapshot.get<Own<K, Part>>(buffer_); });
    return XXH3_64bits(buffer_.bytes.data(), buffer_.used);
  }

  bool hashed_;
  entt::registry registry_;
  std::vector<entt::entity> entities_;
  Buffer buffer_;
};

}  // namespace

std::unique_ptr<Runner> enttGroups(const Scene& scene, bool hashed) {
  return std::make_unique<EnttGroups>(scene, hashed);
}

}  // namespace bench
