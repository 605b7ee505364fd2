#include <array>

#include "rules.hpp"
#include "scene.hpp"

// The compiler cannot know that the arrays are apart.
#ifdef __clang__
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

namespace bench {
namespace {

/// The actors of one class. Each loop touches only the arrays that it needs, and stores only what it changes.
struct Arrays {
  std::vector<float> x, y, z, vx, vy, vz, left, period, stiffness, energy, rate;
  std::vector<std::int32_t> rings;
  std::vector<std::size_t> spawnIndex;

  void add(const Seed& seed, std::size_t index) {
    const auto append = [](auto& array, auto value) { array.push_back(value); };
    append(x, seed.position.x), append(y, seed.position.y), append(z, seed.position.z);
    append(vx, seed.velocity.x), append(vy, seed.velocity.y), append(vz, seed.velocity.z);
    append(left, 0.0F), append(rings, 0), append(period, seed.period), append(stiffness, seed.stiffness);
    append(energy, 0.0F), append(rate, seed.rate), append(spawnIndex, index);
  }

  template <class... Parts>
  void each(Parts... parts) {
    const std::size_t count = x.size();
    INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) (parts(*this, i), ...);
  }
};

constexpr auto integrate = [](Arrays& a, std::size_t i) {
  a.x[i] += a.vx[i] * dt;
  a.y[i] += a.vy[i] * dt;
  a.z[i] += a.vz[i] * dt;
};

constexpr auto accelerate = [](Arrays& a, std::size_t i) { a.vy[i] -= rules::gravity * dt; };

constexpr auto rebound = [](Arrays& a, std::size_t i) { a.vy[i] = a.y[i] < 0 ? std::abs(a.vy[i]) : a.vy[i]; };

constexpr auto pull = [](Arrays& a, std::size_t i) {
  const float strength = a.stiffness[i] * dt;
  a.vx[i] -= a.x[i] * strength;
  a.vy[i] -= a.y[i] * strength;
  a.vz[i] -= a.z[i] * strength;
};

constexpr auto countDown = [](Arrays& a, std::size_t i) { rules::countDown(a.left[i], a.rings[i], a.period[i], dt); };

constexpr auto regenerate = [](Arrays& a, std::size_t i) { rules::regenerate(a.energy[i], a.rate[i], dt); };

class PlainArrays : public Runner {
 public:
  explicit PlainArrays(const Scene& scene) : count_(scene.size()) {
    for (std::size_t index = 0; index < scene.size(); ++index) of(scene[index].kind).add(scene[index], index);
  }

  void step() override {
    runVectorised([this] {
      of(Kind::drifter).each(integrate);
      of(Kind::faller).each(accelerate, integrate);
      of(Kind::counter).each(countDown);
      of(Kind::bouncer).each(accelerate, integrate, rebound);
      of(Kind::springer).each(pull, integrate);
      of(Kind::healer).each(regenerate);
      of(Kind::bomb).each(accelerate, integrate, countDown);
      of(Kind::buoy).each(pull, integrate, regenerate);
    });
  }

  std::vector<Outcome> outcomes() const override {
    std::vector<Outcome> all(count_);
    for (const Arrays& a : classes_) {
      for (std::size_t i = 0; i < a.x.size(); ++i) {
        all[a.spawnIndex[i]] = {
            {a.x[i], a.y[i], a.z[i]}, {a.vx[i], a.vy[i], a.vz[i]}, a.left[i], a.rings[i], a.energy[i]};
      }
    }
    return all;
  }

 private:
  Arrays& of(Kind kind) { return classes_[static_cast<std::size_t>(kind)]; }

  std::size_t count_;
  std::array<Arrays, kindCount> classes_;
};

}  // namespace

std::unique_ptr<Runner> plainArrays(const Scene& scene) { return std::make_unique<PlainArrays>(scene); }

}  // namespace bench
