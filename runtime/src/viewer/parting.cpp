#include "viewer/parting.hpp"

#include "io/replay/differences.hpp"
#include "io/replay/replay_data.hpp"

namespace troupe::detail {

std::optional<Parting> partingOf(const Replay& first, const Replay& second, const Game& game, const Excerpt& excerpt) {
  const std::array replays{&first, &second};
  const std::array worlds{worldFor(first, game, excerpt.firstOf(first)),
                          worldFor(second, game, excerpt.firstOf(second))};
  const Step last = std::min({first.lastStep(), second.lastStep(), excerpt.lastOf(first)});
  for (const auto& world : worlds) world->keepEvents(false);
  std::optional<Parting> recorded;
  try {
    for (Step step = std::max(worlds[0]->now(), worlds[1]->now()); step <= last; step = step + 1) {
      for (const std::size_t side : {0U, 1U}) {
        for (; worlds[side]->now() < step; worlds[side]->step()) replays[side]->script().submitNext(*worlds[side]);
      }
      if (worlds[0]->hash() != worlds[1]->hash())
        return Parting{step, differencesOfSaves(saveOf(*worlds[0]).content, saveOf(*worlds[1]).content)};
      if (!recorded && first.data().hashAt(step) != second.data().hashAt(step)) recorded = {step};
    }
  } catch (const StepError&) {  // NOLINT(bugprone-empty-catch): the film tells of it.
  }
  return recorded;
}

}  // namespace troupe::detail
