#include <benchmark/benchmark.h>

#include <cstring>
#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>

#include "core/hash.hpp"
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

/// Reads a buffer back.
struct BufferReader {
  const std::byte* next;

  template <class T>
  void operator()(T& value) {
    std::memcpy(static_cast<void*>(&value), next, sizeof value);
    next += sizeof value;
  }
};

class EnttGroups : public FullRunner {
 public:
  EnttGroups(const Scene& scene, bool hashed) : scene_(scene), hashed_(hashed) {
    forEachKind([&]<Kind K, class... Parts> { registry_.group<Own<K, Parts>...>(); });
    for (const Seed& seed : scene) entities_.push_back(create(seed));
    if (hashed) buffer_.bytes.resize((scene.size() + kindCount) * 2 * sizeof(AllParts));
  }

  void replace(std::span<const std::size_t> places) override {
    for (const std::size_t place : places) {
      registry_.destroy(entities_[place]);
      entities_[place] = create(scene_[place]);
    }
  }

  /// The step has taken a snapshot already, to hash it.
  void keep(std::size_t snapshot) override {
    if (buffer_.used == 0) hash();
    std::swap(kept_[snapshot], buffer_);
    buffer_.bytes.resize(kept_[snapshot].bytes.size());
  }

  void goBackTo(std::size_t snapshot) override {
    registry_.clear();
    registry_.storage<entt::entity>().clear();
    BufferReader reader{kept_[snapshot].bytes.data()};
    entt::snapshot_loader loader(registry_);
    loader.get<entt::entity>(reader).get<Posture>(reader);
    forEachOwned([&]<Kind K, class Part> { loader.get<Own<K, Part>>(reader); });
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
  entt::entity create(const Seed& seed) {
    const entt::entity entity = registry_.create();
    const AllParts start = partsOf(seed);
    withPartsOf(seed.kind, [&]<Kind K, class... Parts> {
      (registry_.emplace<Own<K, Parts>>(entity, std::get<Parts>(start)), ...);
      // Every actor has a transform and a velocity, whether or not its tick reads them.
      if constexpr (!(std::is_same_v<Parts, Position> || ...)) {
        registry_.emplace<Own<K, Position>>(entity, std::get<Position>(start));
        registry_.emplace<Own<K, Velocity>>(entity, std::get<Velocity>(start));
      }
      registry_.emplace<Posture>(entity);
    });
    return entity;
  }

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
    return troupe::detail::hashBytes(buffer_.bytes.data(), buffer_.used);
  }

  Scene scene_;
  bool hashed_;
  entt::registry registry_;
  std::vector<entt::entity> entities_;
  Buffer buffer_;
  std::array<Buffer, snapshots> kept_;
};

}  // namespace

std::unique_ptr<FullRunner> enttGroups(const Scene& scene, bool hashed) {
  return std::make_unique<EnttGroups>(scene, hashed);
}

}  // namespace bench
