#pragma once

#include <gmock/gmock.h>

#include <limits>
#include <troupe/troupe.hpp>

#include "bag.gen.hpp"
#include "brick.gen.hpp"
#include "defs/cues.hpp"
#include "mote.gen.hpp"
#include "understudy.gen.hpp"

namespace troupe {

void PrintTo(Vec3 v, std::ostream* out);
void PrintTo(Name name, std::ostream* out);

namespace test {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using Lines = std::vector<std::string>;

inline constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// The seconds that this many steps take.
constexpr float steps(int count) { return static_cast<float>(count) / 60; }

/// Matches a point within `tolerance` of this one.
testing::Matcher<Vec3> isNear(Vec3 expected, float tolerance = 1e-4F);

/// Actors for a level.
LevelActor puppet(const char* name, Vec3 position = {}, Value props = {});
LevelActor volume(const char* name, Vec3 position = {});
LevelActor brick(const char* name, Vec3 position = {});
/// Fixed, with its top at y = 0.
LevelActor ground();

/// The message of the `Exception` that the action throws.
template <class Exception = Error>
std::string thrownBy(const std::function<void()>& action) {
  try {
    action();
  } catch (const Exception& error) {
    return error.what();
  }
  return "nothing was thrown";
}

/// The labels of the actors that a query yields.
template <class Range>
Lines labelsOf(Range&& actors) {
  Lines labels;
  for (const Actor actor : actors) labels.push_back(actor.label());
  return labels;
}

/// An empty world of the test game, with nothing cued, and a folder for files.
class Stage : public testing::Test {
 public:
  Stage();
  ~Stage() override;

  void load(std::vector<LevelActor> actors, std::vector<Connection> connections = {});
  void run(int count = 1);
  /// Runs a step that begins with this command.
  void run(Command command);
  Puppet actor(Name name) const { return world.named<Puppet>(name); }

  /// Chooses the hooks whose calls `heard` returns.
  static void listenTo(std::set<std::string_view> hooks);
  /// The calls since it was last asked.
  static Lines heard();
  /// `kind: reason` for each of the last step's warnings.
  Lines warnings() const;
  /// The message of the StepError that the next step throws.
  std::string failureOfStep();

  /// The save of the world, after it has been written to a file and read again.
  Save savedThroughFile() const;

  Game game = makeGame();
  World world{game};
  std::filesystem::path folder;
};

}  // namespace test
}  // namespace troupe
