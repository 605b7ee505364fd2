#include "parts.hpp"

namespace bench {
namespace {

class Object {
 public:
  explicit Object(const AllParts& start) : position_(std::get<Position>(start)), velocity_(std::get<Velocity>(start)) {}
  virtual ~Object() = default;

  virtual void tick() = 0;
  virtual Outcome outcome() = 0;

 protected:
  Position position_;
  Velocity velocity_;
  Posture posture_;
};

template <class Part>
inline constexpr bool isInObject = std::is_same_v<Part, Position> || std::is_same_v<Part, Velocity>;

/// A part that Object does not have already.
template <class Part>
struct Extra {
  explicit Extra(const AllParts& start) : value(std::get<Part>(start)) {}
  Part value;
};

template <class Part>
  requires isInObject<Part>
struct Extra<Part> {
  explicit Extra(const AllParts& /*start*/) {}
};

template <Kind K, class... Parts>
class ObjectOf final : public Object, Extra<Parts>... {
 public:
  explicit ObjectOf(const AllParts& start) : Object(start), Extra<Parts>(start)... {}

  [[gnu::flatten]] void tick() override { tickOf<K>(part<Parts>()...); }

  Outcome outcome() override {
    AllParts all{position_, velocity_, {}, {}, {}, {}};
    ((std::get<Parts>(all) = part<Parts>()), ...);
    return outcomeOf(all);
  }

 private:
  template <class Part>
  Part& part() {
    if constexpr (isInObject<Part>) {
      return std::get<Part&>(std::tie(position_, velocity_));
    } else {
      return Extra<Part>::value;
    }
  }
};

class VirtualObjects : public Runner {
 public:
  explicit VirtualObjects(const Scene& scene) {
    spawnAll(scene);
    // The churn: all die in a random order, and the next generation takes the places that they leave on the heap.
    troupe::Rng rng(2);
    rng.shuffle(objects_);
    objects_.clear();
    spawnAll(scene);
  }

  void step() override {
    for (const auto& object : objects_) object->tick();
  }

  std::vector<Outcome> outcomes() const override {
    std::vector<Outcome> all;
    all.reserve(objects_.size());
    for (const auto& object : objects_) all.push_back(object->outcome());
    return all;
  }

 private:
  void spawnAll(const Scene& scene) {
    for (const Seed& seed : scene) {
      withPartsOf(seed.kind, [&]<Kind K, class... Parts> {
        objects_.push_back(std::make_unique<ObjectOf<K, Parts...>>(partsOf(seed)));
      });
    }
  }

  std::vector<std::unique_ptr<Object>> objects_;
};

}  // namespace

std::unique_ptr<Runner> virtualObjects(const Scene& scene) { return std::make_unique<VirtualObjects>(scene); }

}  // namespace bench
