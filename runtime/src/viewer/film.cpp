#include "viewer/film.hpp"

#include "io/replay/replay_data.hpp"
#include "viewer/frame_chunks.hpp"
#include "viewer/happenings.hpp"
#include "viewer/thinning.hpp"

namespace troupe::detail {
namespace {

/// One try. If it does not fit, it leaves the thinning as the next one needs it.
class Take {
 public:
  Take(const Replay& replay, World& world, Thinning& thinning, const FilmOptions& options)
      : replay_(&replay),
        world_(&world),
        thinning_(&thinning),
        options_(&options),
        first_(world.now()),
        last_(options.excerpt.lastOf(replay)),
        reader_(world),
        chunks_(world),
        chronicle_(first_, last_) {}

  std::optional<Reel> run(PageColliders& colliders) {
    do {
      compareHash();
      chronicle_.add(*world_);
      colliders.follow(*world_);
      const Step now = world_->now();
      const bool isKept =
          now.value % thinning_->stride() == 0 || now == first_ || now == last_ || now == options_->stepToKeep;
      if (isKept && !addFrame()) return std::nullopt;
      options_->progress(now - first_);
    } while (world_->now() < last_ && step());
    chunks_.closeChunk();
    if (!fits()) return std::nullopt;
    reel_.frames = chunks_.frames();
    reel_.chunks = chunks_.takeChunks();
    reel_.happenings = packedForPage(toJson(std::move(chronicle_.happenings)));
    reel_.happeningsLeftOut = chronicle_.leftOut;
    return std::move(reel_);
  }

 private:
  bool step() {
    try {
      replay_->script().submitNext(*world_);
      world_->step();
    } catch (const StepError& failure) {
      reel_.failure = failure;
    }
    return !reel_.failure;
  }

  void compareHash() {
    const Step now = world_->now();
    if (!reel_.differsFrom && now <= replay_->lastStep() && world_->hash() != replay_->data().hashAt(now))
      reel_.differsFrom = now;
  }

  bool addFrame() {
    thinning_->count(*world_);
    const Frame& whole = reader_.read();
    const Frame& frame = thinning_->dropsActors() ? thinning_->apply(whole) : whole;
    const double crowding = static_cast<double>(frame.actors.size()) / Thinning::maxActors;
    if (crowding > 1 && thinning_->thinCrowds(crowding)) return false;
    chunks_.add(frame);
    reel_.last = frame.step;
    return fits();
  }

  bool fits() {
    if (chunks_.bytes() <= options_->maxBytes) return true;
    constexpr double margin = 1.05;
    const std::int64_t frames = (last_ - first_ + thinning_->stride() - 1) / thinning_->stride() + 1;
    const double excess = static_cast<double>(chunks_.bytes()) / static_cast<double>(options_->maxBytes) * margin *
                          static_cast<double>(frames) / static_cast<double>(chunks_.frames());
    if (thinning_->stride() < last_.value) {
      thinning_->thin(excess);
    } else if (!thinning_->thinCrowds(excess)) {
      throw Error("even the first and the last step alone are too large for the page; raise --max-mb");
    }
    return false;
  }

  const Replay* replay_;
  World* world_;
  Thinning* thinning_;
  const FilmOptions* options_;
  Step first_;
  Step last_;
  FrameReader reader_;
  FrameChunks chunks_;
  Chronicle chronicle_;
  Reel reel_;
};

}  // namespace

Step Excerpt::firstOf(const Replay& replay) const { return from.value_or(replay.data().firstStep); }

Step Excerpt::lastOf(const Replay& replay) const {
  return steps ? std::min(firstOf(replay) + *steps, replay.data().end()) : replay.data().end();
}

std::unique_ptr<World> worldFor(const Replay& replay, const Game& game, Step step) {
  auto world = std::make_unique<World>(replay.tuned(game));
  world->keepEvents(true);
  replay.seek(*world, step);
  return world;
}

Film filmOf(std::span<const Replay> replays, const Game& game, const FilmOptions& options) {
  FilmOptions share = options;
  share.maxBytes /= replays.size();
  Thinning thinning(game.stepRate());
  Film film;
  while (film.reels.size() < replays.size()) {
    const Replay& replay = replays[film.reels.size()];
    std::optional<Reel> reel =
        Take(replay, *worldFor(replay, game, options.excerpt.firstOf(replay)), thinning, share).run(film.colliders);
    reel ? film.reels.push_back(std::move(*reel)) : film.reels.clear();
  }
  film.thinning = thinning.text();
  return film;
}

}  // namespace troupe::detail
