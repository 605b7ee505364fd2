#include "viewer/film.hpp"

#include "io/replay/replay_data.hpp"
#include "viewer/frame_chunks.hpp"
#include "viewer/marks.hpp"
#include "viewer/thinning.hpp"

namespace troupe::detail {
namespace {

/// One try. If it does not fit, it leaves the thinning as the next one needs it.
class Take {
 public:
  Take(const Replay& replay, World& world, Thinning& thinning, std::size_t maxBytes)
      : replay_(&replay),
        world_(&world),
        thinning_(&thinning),
        maxBytes_(maxBytes),
        first_(world.now()),
        last_(replay.data().end()),
        reader_(world),
        chunks_(world),
        marks_(first_, last_) {}

  std::optional<Film> run(const FilmProgress& progress) {
    do {
      compareHash();
      marks_.add(*world_);
      const bool isKept = (world_->now() - first_) % thinning_->stride() == 0 || world_->now() == last_;
      if (isKept && !addFrame()) return std::nullopt;
      progress(world_->now() - first_);
    } while (world_->now() < last_ && step());
    chunks_.closeChunk();
    if (!fits()) return std::nullopt;
    film_.frames = chunks_.frames();
    film_.chunks = chunks_.takeChunks();
    film_.marks = marks_.toValue();
    film_.thinning = thinning_->text();
    return std::move(film_);
  }

 private:
  bool step() {
    try {
      replay_->script().submitNext(*world_);
      world_->step();
    } catch (const StepError& failure) {
      film_.failure = failure;
    }
    return !film_.failure;
  }

  void compareHash() {
    const Step now = world_->now();
    if (!film_.differsFrom && now <= replay_->lastStep() && world_->hash() != replay_->data().hashAt(now))
      film_.differsFrom = now;
  }

  bool addFrame() {
    thinning_->count(*world_);
    const Frame& whole = reader_.read();
    const Frame& frame = thinning_->dropsActors() ? thinning_->apply(whole) : whole;
    const double crowding = static_cast<double>(frame.actors.size()) / Thinning::maxActors;
    if (crowding > 1 && thinning_->thinCrowds(crowding)) return false;
    chunks_.add(frame);
    film_.last = frame.step;
    return fits();
  }

  bool fits() {
    if (chunks_.bytes() <= maxBytes_) return true;
    constexpr double margin = 1.05;
    const std::int64_t frames = (last_ - first_ + thinning_->stride() - 1) / thinning_->stride() + 1;
    const double excess = static_cast<double>(chunks_.bytes()) / static_cast<double>(maxBytes_) * margin *
                          static_cast<double>(frames) / static_cast<double>(chunks_.frames());
    if (frames > 2) {
      thinning_->thin(excess);
    } else if (!thinning_->thinCrowds(excess)) {
      throw Error("even the first and the last step alone are too large for the page; raise --max-mb");
    }
    return false;
  }

  const Replay* replay_;
  World* world_;
  Thinning* thinning_;
  std::size_t maxBytes_;
  Step first_;
  Step last_;
  FrameReader reader_;
  FrameChunks chunks_;
  EventMarks marks_;
  Film film_;
};

}  // namespace

Film filmOf(const Replay& replay, const Game& game, std::size_t maxBytes, const FilmProgress& progress) {
  for (Thinning thinning(game.stepRate());;) {
    World world(replay.tuned(game));
    world.setLevelProvider(replay.levelsFor(world));
    world.keepEvents(true);
    begin(world, replay.start());
    if (auto film = Take(replay, world, thinning, maxBytes).run(progress)) return std::move(*film);
  }
}

}  // namespace troupe::detail
