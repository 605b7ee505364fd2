#pragma once

#include <cstdint>

namespace troupe {

/// The shape of a change. `In` starts slowly, `Out` ends slowly, and `InOut` does both.
enum class Ease : std::uint8_t {
  // clang-format off
  linear,
  quadIn, quadOut, quadInOut,
  cubicIn, cubicOut, cubicInOut,
  quartIn, quartOut, quartInOut,
  quintIn, quintOut, quintInOut,
  sineIn, sineOut, sineInOut,
  expoIn, expoOut, expoInOut,
  circIn, circOut, circInOut,
  backIn, backOut, backInOut,
  elasticIn, elasticOut, elasticInOut,
  bounceIn, bounceOut, bounceInOut,
  // clang-format on
};

/// How far a change has come at the fraction `t` of its time, with the same bits on every machine. It is exactly 0 up
/// to t = 0, and exactly 1 from t = 1. In between, back and elastic go beyond both.
float ease(Ease curve, float t);

}  // namespace troupe
