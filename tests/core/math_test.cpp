// The reference is the C library in doubles, whose own error is a billionth of a float's last place.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <troupe/core/math.hpp>
#include <troupe/core/random.hpp>

namespace troupe::test {
namespace {

/// In units of the last place. A NaN, an infinity and the sign of a zero are either right or infinitely wrong.
double errorOf(float found, double exact) {
  const auto nearest = static_cast<float>(exact);
  if (std::isnan(exact) || std::isnan(found)) return std::isnan(exact) == std::isnan(found) ? 0 : INFINITY;
  if (std::isinf(nearest) || exact == 0)
    return std::bit_cast<std::uint32_t>(found) == std::bit_cast<std::uint32_t>(nearest) ? 0 : INFINITY;
  return std::ldexp(std::abs(found - exact), 23 - std::max(std::ilogb(exact), -126));
}

struct Unary {
  const char* name;
  float (*own)(float);
  double (*exact)(double);
};

constexpr std::array<Unary, 8> unaries{{{"sin", math::sin, std::sin},
                                        {"cos", math::cos, std::cos},
                                        {"tan", math::tan, std::tan},
                                        {"asin", math::asin, std::asin},
                                        {"acos", math::acos, std::acos},
                                        {"atan", math::atan, std::atan},
                                        {"exp", math::exp, std::exp},
                                        {"log", math::log, std::log}}};

/// Each with both signs. The last four are very near a multiple of a quarter turn.
std::vector<float> awkwardFloats() {
  using Limits = std::numeric_limits<float>;
  std::vector<float> all;
  for (const float size : {0.0F, Limits::denorm_min(), Limits::min(), 0.5F, 0x1.fffffep-1F, 1.0F, 0x1.000002p0F, 2.0F,
                           2.5F, 3.0F, 0x1.fffffep23F, 0x1p24F, Limits::max(), Limits::infinity(), Limits::quiet_NaN(),
                           math::pi, math::pi / 2, 0x1.47d0fep34F, 0x1.f37c8ap95F})
    all.insert(all.end(), {size, -size});
  return all;
}

double worstErrorOf(const Unary& function, std::uint64_t stride) {
  double worst = 0;
  const auto measure = [&](float x) { worst = std::max(worst, errorOf(function.own(x), function.exact(x))); };
  for (const float x : awkwardFloats()) measure(x);
  for (std::uint64_t bits = 0; bits <= UINT32_MAX; bits += stride)
    measure(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  return worst;
}

TEST(Math, FunctionsOfOneFloatAreWithinOneUlp) {
  for (const Unary& function : unaries) EXPECT_LT(worstErrorOf(function, 9973), 1) << function.name;
}

/// `./dev floats` runs it.
TEST(Math, DISABLED_EveryFloatIsWithinOneUlp) {
  for (const Unary& function : unaries) {
    const double worst = worstErrorOf(function, 1);
    fmt::print("{}: {:.4f}\n", function.name, worst);
    EXPECT_LT(worst, 1) << function.name;
  }
}

void expectRightForPair(float a, float b) {
  EXPECT_LT(errorOf(math::atan2(a, b), std::atan2(double{a}, double{b})), 1) << "atan2 of " << a << " and " << b;
  EXPECT_LT(errorOf(math::pow(a, b), std::pow(double{a}, double{b})), 1) << "pow of " << a << " and " << b;
}

TEST(Math, FunctionsOfTwoFloatsAreWithinOneUlp) {
  for (const float a : awkwardFloats()) {
    for (const float b : awkwardFloats()) expectRightForPair(a, b);
  }
  Rng rng(1);
  const auto anyFloat = [&] { return std::bit_cast<float>(static_cast<std::uint32_t>(rng.next())); };
  for (int i = 0; i < 100'000 && !HasFailure(); ++i) {
    const float any = anyFloat();
    const float modest = rng.uniform(-3, 3);
    const float logOfPower = rng.uniform(-100, 88);
    expectRightForPair(any, anyFloat());
    expectRightForPair(any, any * modest);
    expectRightForPair(modest, std::round(logOfPower));
    for (const float base : {std::abs(any), 1 + modest / 1000}) expectRightForPair(base, logOfPower / std::log(base));
  }
}

}  // namespace
}  // namespace troupe::test
