#include <cmath>
#include <numbers>

#include "parts/rig.hpp"

namespace troupe::test {
namespace {

constexpr int curveCount = static_cast<int>(Ease::bounceInOut) + 1;

double standardBounce(double x) {
  if (x < 1 / 2.75) return 7.5625 * x * x;
  if (x < 2 / 2.75) return 7.5625 * std::pow(x - 1.5 / 2.75, 2) + 0.75;
  if (x < 2.5 / 2.75) return 7.5625 * std::pow(x - 2.25 / 2.75, 2) + 0.9375;
  return 7.5625 * std::pow(x - 2.625 / 2.75, 2) + 0.984375;
}

/// Robert Penner's formulas, each written out, for 0 < x < 1.
double standardCurve(Ease curve, double x) {
  using std::cos, std::pow, std::sin, std::sqrt, std::numbers::pi;
  const double c1 = 1.70158;
  const double c2 = c1 * 1.525;
  const double c4 = 2 * pi / 3;
  const double c5 = 2 * pi / 4.5;
  const auto halves = [x](double first, double second) { return x < 0.5 ? first : second; };
  switch (curve) {
    case Ease::linear: return x;
    case Ease::quadIn: return pow(x, 2);
    case Ease::quadOut: return 1 - pow(1 - x, 2);
    case Ease::quadInOut: return halves(2 * pow(x, 2), 1 - pow(-2 * x + 2, 2) / 2);
    case Ease::cubicIn: return pow(x, 3);
    case Ease::cubicOut: return 1 - pow(1 - x, 3);
    case Ease::cubicInOut: return halves(4 * pow(x, 3), 1 - pow(-2 * x + 2, 3) / 2);
    case Ease::quartIn: return pow(x, 4);
    case Ease::quartOut: return 1 - pow(1 - x, 4);
    case Ease::quartInOut: return halves(8 * pow(x, 4), 1 - pow(-2 * x + 2, 4) / 2);
    case Ease::quintIn: return pow(x, 5);
    case Ease::quintOut: return 1 - pow(1 - x, 5);
    case Ease::quintInOut: return halves(16 * pow(x, 5), 1 - pow(-2 * x + 2, 5) / 2);
    case Ease::sineIn: return 1 - cos(x * pi / 2);
    case Ease::sineOut: return sin(x * pi / 2);
    case Ease::sineInOut: return -(cos(pi * x) - 1) / 2;
    case Ease::expoIn: return pow(2, 10 * x - 10);
    case Ease::expoOut: return 1 - pow(2, -10 * x);
    case Ease::expoInOut: return halves(pow(2, 20 * x - 10), 2 - pow(2, -20 * x + 10)) / 2;
    case Ease::circIn: return 1 - sqrt(1 - x * x);
    case Ease::circOut: return sqrt(1 - pow(x - 1, 2));
    case Ease::circInOut: return halves(1 - sqrt(1 - pow(2 * x, 2)), sqrt(1 - pow(-2 * x + 2, 2)) + 1) / 2;
    case Ease::backIn: return (c1 + 1) * pow(x, 3) - c1 * x * x;
    case Ease::backOut: return 1 + (c1 + 1) * pow(x - 1, 3) + c1 * pow(x - 1, 2);
    case Ease::backInOut:
      return halves(pow(2 * x, 2) * ((c2 + 1) * 2 * x - c2), pow(2 * x - 2, 2) * ((c2 + 1) * (x * 2 - 2) + c2) + 2) / 2;
    case Ease::elasticIn: return -pow(2, 10 * x - 10) * sin((x * 10 - 10.75) * c4);
    case Ease::elasticOut: return pow(2, -10 * x) * sin((x * 10 - 0.75) * c4) + 1;
    case Ease::elasticInOut:
      return halves(-pow(2, 20 * x - 10), pow(2, -20 * x + 10)) * sin((20 * x - 11.125) * c5) / 2 + halves(0, 1);
    case Ease::bounceIn: return 1 - standardBounce(1 - x);
    case Ease::bounceOut: return standardBounce(x);
    case Ease::bounceInOut: return halves(1 - standardBounce(1 - 2 * x), 1 + standardBounce(2 * x - 1)) / 2;
  }
  return NAN;
}

TEST(Ease, AllThirtyOneCurvesFollowTheStandardFormulas) {
  ASSERT_EQ(curveCount, 31);
  for (int index = 0; index < curveCount; ++index) {
    const auto curve = static_cast<Ease>(index);
    for (int point = 1; point < 1000; ++point) {
      const float t = static_cast<float>(point) / 1000;
      ASSERT_NEAR(ease(curve, t), standardCurve(curve, t), 2e-6) << "curve " << index << " at " << t;
    }
  }
}

TEST(Ease, BothEndsAreExactInputIsClampedAndNaNIsTheStart) {
  for (int index = 0; index < curveCount; ++index) {
    for (const float t : {0.0F, -0.01F, -INFINITY, NAN}) EXPECT_EQ(ease(static_cast<Ease>(index), t), 0) << index;
    for (const float t : {1.0F, 1.01F, INFINITY}) EXPECT_EQ(ease(static_cast<Ease>(index), t), 1) << index;
  }
}

TEST(Ease, OnlyBackAndElasticOvershootEachAtItsSlowEnd) {
  for (int index = 0; index < curveCount; ++index) {
    const auto curve = static_cast<Ease>(index);
    bool below = false;
    bool above = false;
    for (int point = 0; point <= 11'000; ++point) {  // Bounce touches its end at multiples of 1/11.
      const float value = ease(curve, static_cast<float>(point) / 11'000);
      below |= value < 0;
      above |= value > 1;
    }
    const bool both = curve == Ease::backInOut || curve == Ease::elasticInOut;
    EXPECT_EQ(below, both || curve == Ease::backIn || curve == Ease::elasticIn) << index;
    EXPECT_EQ(above, both || curve == Ease::backOut || curve == Ease::elasticOut) << index;
  }
}

// Replays depend on these bits, so they may never change.
TEST(Ease, TheBitsAreTheSameWithEveryCompilerAndMachine) {
  std::uint64_t digest = 0xcbf29ce484222325;
  for (int index = 0; index < curveCount; ++index) {
    for (int point = 0; point <= 10'000; ++point) {
      const float value = ease(static_cast<Ease>(index), static_cast<float>(point) / 10'000);
      digest = (digest ^ std::bit_cast<std::uint32_t>(value)) * 0x100000001b3;
    }
  }
  EXPECT_EQ(digest, 0xad78ece40ff91203U);
}

Tweens::Settings fadeLane() { return {.capacity = 3, .lanes = {{"fade", 4, 1}}}; }

/// The first value of the lane after each of these steps.
std::vector<float> fadesOver(Rig<Tweens>& tweens, int steps) {
  std::vector<float> values;
  for (; steps > 0; --steps) {
    tweens.step();
    values.push_back(tweens.value("fade"));
  }
  return values;
}

TEST(Tweens, ACustomLaneGoesFromItsPresentValueAlongTheEaseInWholeSteps) {
  Rig<Tweens> tweens(fadeLane(), 4);
  tweens.start("fade", 0, 17, 1.1F, {.ease = Ease::quadIn});
  EXPECT_TRUE(tweens.active("fade", 0));
  EXPECT_EQ(fadesOver(tweens, 5), (std::vector<float>{2, 5, 10, 17, 17}));
  EXPECT_EQ(tweens.heard(), "done fade 0");
  EXPECT_FALSE(tweens.active("fade", 0));
  EXPECT_EQ(tweens.value("fade", 1), 1);
}

TEST(Tweens, AZeroSecondTweenTakesOneStepAndEndsExactly) {
  Rig<Tweens> tweens(fadeLane());
  tweens.setValue("fade", 0, 1e9F);
  tweens.start("fade", 0, 0.1F, 0);
  EXPECT_EQ(tweens.value("fade"), 1e9F);
  EXPECT_EQ(tweens.run(), "done fade 0");
  EXPECT_EQ(tweens.value("fade"), 0.1F);
}

TEST(Tweens, AnActorsPositionRotationAndScaleAreLanes) {
  Rig<Tweens> tweens(fadeLane());
  tweens.start(Tweens::scale, ann, {5, 5, 9}, 4);
  tweens.start(Tweens::rotation, ann, Quat::fromYaw(120), 4);
  tweens.start(Tweens::position, ann, {4, 8, -12}, 4);
  tweens.step();
  const Transform& now = tweens.actors[ann].transform;
  EXPECT_EQ(now.position, (Vec3{1, 2, -3}));
  EXPECT_NEAR(yawOf(now.rotation), 30, 1e-4);
  EXPECT_EQ(now.scale, (Vec3{2, 2, 3}));
  EXPECT_EQ(tweens.run(3), "||done scale #1, done rotation #1, done position #1");
  EXPECT_EQ(now, (Transform{{4, 8, -12}, Quat::fromYaw(120), {5, 5, 9}}));
}

TEST(Tweens, ALoopRepeatsOrRunsBackAndNeverReportsDone) {
  Rig<Tweens> tweens(fadeLane());
  tweens.start("fade", 0, 5, 2, {.loop = Loop::pingPong});
  EXPECT_EQ(fadesOver(tweens, 8), (std::vector<float>{3, 5, 3, 1, 3, 5, 3, 1}));
  tweens.start("fade", 0, 4, 3, {.loop = Loop::repeat});
  EXPECT_EQ(fadesOver(tweens, 6), (std::vector<float>{2, 3, 4, 2, 3, 4}));
  EXPECT_TRUE(tweens.active("fade", 0));
  EXPECT_EQ(tweens.heard(), "");
}

TEST(Tweens, FinalValuesAreWrittenAndLoopsRearmedBeforeOnDoneByAscendingSlot) {
  Rig<Tweens> tweens(fadeLane());
  tweens.start("fade", 2, 7, 1);
  tweens.start("fade", 1, 8, 1);
  tweens.start("fade", 0, 9, 1, {.loop = Loop::repeat});
  tweens.on("done", [&] {
    for (const int index : {1, 0}) tweens.report("{} {}", tweens.value("fade", index), tweens.active("fade", index));
  });
  EXPECT_EQ(tweens.run(), "done fade 2, 8 false, 9 true, done fade 1");
}

TEST(Tweens, ATweenTakesTheSlotOfTheOneThatItReplacesOrElseTheLowestFree) {
  Rig<Tweens> tweens(fadeLane());
  for (const int index : {0, 1, 2}) EXPECT_EQ(tweens.start("fade", index, 5, 1), index);
  EXPECT_TRUE(tweens.refuses(R"(raise "capacity")", [&] { tweens.start(Tweens::position, ann, {1, 1, 1}, 1); }));
  EXPECT_EQ(tweens.start("fade", 2, 6, 2), 2);
  tweens.stop("fade", 1);
  EXPECT_EQ(tweens.start("fade", 3, 5, 2), 1);
  EXPECT_EQ(tweens.run(2), "done fade 0|done fade 3, done fade 2");
}

TEST(Tweens, StopAndResetEndTweensInSilenceAndLeaveTheValues) {
  Rig<Tweens> tweens(fadeLane());
  tweens.start("fade", 0, 5, 4);
  tweens.start(Tweens::position, ann, {4, 0, 0}, 4);
  tweens.step();
  tweens.stop(Tweens::position, ann);
  EXPECT_FALSE(tweens.active(Tweens::position, ann));
  tweens.step();
  tweens.reset();
  EXPECT_EQ(tweens.run(3), "||");
  EXPECT_EQ(tweens.actors[ann].transform.position.x, 1);
  EXPECT_EQ(tweens.snapshot()["lanes"]["fade"], Value::list({3, 1, 1, 1}));
}

TEST(Tweens, OnDoneCanChainATweenWhichFirstMovesInTheNextStep) {
  Rig<Tweens> tweens({.capacity = 1, .lanes = {{"fade"}}});
  tweens.start("fade", 0, 4, 1);
  tweens.on("done", [&] { tweens.start("fade", 0, 0, 2); });
  EXPECT_EQ(fadesOver(tweens, 3), (std::vector<float>{4, 2, 0}));
  EXPECT_EQ(tweens.heard(), "done fade 0, done fade 0");
}

TEST(Tweens, ADestroyedActorsTweenEndsWithoutAReportEvenIfACallbackDestroysIt) {
  Rig<Tweens> tweens(fadeLane());
  for (const ActorId actor : {ann, bob, cat}) tweens.start(Tweens::position, actor, {1, 0, 0}, 1);
  tweens.actors[ann].alive = false;
  tweens.on("done", [&] { tweens.actors[cat].alive = false; });
  EXPECT_EQ(tweens.run(2), "done position #2|");
}

TEST(Tweens, ATargetThatIsNotThereOrAValueThatIsNotFiniteThrows) {
  Rig<Tweens> tweens(fadeLane());
  tweens.actors[ann].alive = false;
  EXPECT_TRUE(tweens.refuses(R"(no custom lane "glow")", [&] { tweens.start("glow", 0, 1, 1); }));
  EXPECT_TRUE(tweens.refuses(R"(raise its "size")", [&] { tweens.start("fade", 4, 1, 1); }));
  EXPECT_TRUE(tweens.refuses("not alive", [&] { tweens.start(Tweens::scale, ann, {}, 1); }));
  EXPECT_TRUE(tweens.refuses("NaN", [&] { tweens.start("fade", 0, NAN, 1); }));
  EXPECT_TRUE(tweens.refuses("NaN", [&] { tweens.setValue("fade", 0, INFINITY); }));
  Standalone<Tweens> alone({});
  EXPECT_THROW(alone.start(Tweens::position, ann, {}, 1), Error);
}

}  // namespace
}  // namespace troupe::test
