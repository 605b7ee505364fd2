#include <troupe/core/math.hpp>
#include <troupe/parts/ease.hpp>

#include "parts/ease_names.hpp"

namespace troupe {
namespace {

/// In the order of Ease, in which each has three values.
enum class EaseFamily : std::uint8_t { quad, cubic, quart, quint, sine, expo, circ, back, elastic, bounce };

/// Four arcs of one parabola, each a quarter as deep as the one before.
float bounceOut(float t) {
  const auto arc = [t](float middle, float top) { return 7.5625F * (t - middle / 2.75F) * (t - middle / 2.75F) + top; };
  if (t < 1 / 2.75F) return arc(0, 0);
  if (t < 2 / 2.75F) return arc(1.5F, 0.75F);
  return t < 2.5F / 2.75F ? arc(2.25F, 0.9375F) : arc(2.625F, 0.984375F);
}

/// As one half of an in-out curve, back and elastic swing wider, so that the whole overshoots as much.
float easeIn(EaseFamily family, float t, bool isHalf) {
  if (t >= 1) return 1;
  const float pull = isHalf ? 1.70158F * 1.525F : 1.70158F;
  const float period = isHalf ? 4.5F : 3;
  switch (family) {
    case EaseFamily::quad: return t * t;
    case EaseFamily::cubic: return t * t * t;
    case EaseFamily::quart: return t * t * t * t;
    case EaseFamily::quint: return t * t * t * t * t;
    case EaseFamily::sine: return 1 - math::cos(t * math::pi / 2);
    case EaseFamily::expo: return math::pow(2, 10 * t - 10);
    case EaseFamily::circ: return 1 - std::sqrt(1 - t * t);
    case EaseFamily::back: return t * t * ((pull + 1) * t - pull);
    case EaseFamily::elastic: return math::pow(2, 10 * t - 10) * math::cos((10 * t - 10) * 2 * math::pi / period);
    case EaseFamily::bounce: return 1 - bounceOut(1 - t);
  }
  return t;
}

}  // namespace

float ease(Ease curve, float t) {
  if (!(t > 0)) return 0;
  if (t >= 1) return 1;
  if (curve == Ease::linear) return t;
  const int index = static_cast<int>(curve) - 1;
  const auto family = static_cast<EaseFamily>(index / 3);
  if (index % 3 == 0) return easeIn(family, t, false);
  if (index % 3 == 1) return 1 - easeIn(family, 1 - t, false);
  return t < 0.5F ? easeIn(family, 2 * t, true) / 2 : 1 - easeIn(family, 2 - 2 * t, true) / 2;
}

std::vector<detail::Named> detail::easeNames() {
  std::vector<Named> names{{"linear"}};
  for (const char* family : {"quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"}) {
    for (const char* ends : {"In", "Out", "InOut"}) names.push_back({std::string(family).append(ends)});
  }
  return names;
}

}  // namespace troupe
