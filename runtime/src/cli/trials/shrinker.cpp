#include "cli/trials/shrinker.hpp"

#include <bit>

namespace troupe::detail {

Shrinker::Shrinker(Trial whole, FailingRun run, Step first, std::optional<int> jobs)
    : whole_(std::move(whole)), best_(std::move(run)), first_(first), pool_(jobs), progress_(0, "runs tried") {
  whole_.plan.script = {};
}

FailingRun Shrinker::shrink() {
  do {
    hasShrunk_ = false;
    removeGroupsOfCommands();
    removeCommands();
    closeGaps();
    if (best_.start.save == nullptr) cutLevel();
    cutSettings();
    if (!hasShrunk_) removePairsOfCommands();
  } while (hasShrunk_);
  progress_.clear();
  return best_;
}

Trial Shrinker::trialOf(const FailingRun& run) const {
  Trial trial = whole_;
  trial.plan.start = run.start;
  trial.plan.script = run.script();
  // A run with less in it may take a little longer to fail.
  const std::int64_t slack = (std::min(best_.failure.step, whole_.last) - first_) / 4 + whole_.game.stepRate();
  const bool isSmaller = run.commands.size() < best_.commands.size() || run.start.level != best_.start.level;
  trial.last = std::max(best_.failure.step, std::min(best_.failure.step, whole_.last) + (isSmaller ? slack : 0));
  if (run.unmet) trial.last = run.unmet->step;
  return trial;
}

/// In order, and each on top of those before it that were kept.
void Shrinker::tryEach(std::size_t count, const Change& change) {
  for (std::size_t next = 0; next < count && !Interruption::requested();) {
    std::map<std::size_t, FailingRun> candidates;
    for (; next < count && pool_.hasRoom(); ++next) {
      FailingRun run = best_;
      if (!change(run, next)) continue;
      pool_.start(static_cast<std::int64_t>(next), trialOf(run));
      candidates.emplace(next, std::move(run));
    }
    if (const auto kept = adoptFirstThatFails(candidates)) next = *kept + 1;
  }
}

std::optional<std::size_t> Shrinker::adoptFirstThatFails(std::map<std::size_t, FailingRun>& candidates) {
  for (; !pool_.isIdle(); progress_.show(tried_)) {
    const auto finished = pool_.next();
    if (!finished) continue;
    ++tried_;
    const auto number = static_cast<std::size_t>(finished->key);
    const std::optional<Failure>& failure = finished->result.failure;
    if (failure && failure->step > first_ && failure->isLike(best_.failure)) {
      candidates.at(number).failure = *failure;
    } else {
      candidates.erase(number);
    }
  }
  if (candidates.empty()) return std::nullopt;
  best_ = std::move(candidates.begin()->second);
  std::erase_if(best_.commands, [&](const TimedCommand& timed) { return timed.step > best_.failure.step; });
  hasShrunk_ = true;
  return candidates.begin()->first;
}

/// All of some items, then each half, and so on down to each one. It goes from the end, so no cut moves those to come.
void Shrinker::tryCuts(const std::function<std::size_t()>& size, const std::function<void(FailingRun&, Cut)>& remove) {
  for (std::size_t length = std::bit_ceil(size()); length > 0; length = std::min(length / 2, std::bit_ceil(size()))) {
    const std::size_t count = (size() + length - 1) / length;
    tryEach(count, [&](FailingRun& run, std::size_t number) {
      const Cut cut{(count - 1 - number) * length, std::min((count - number) * length, size())};
      if (cut.first < cut.end) remove(run, cut);
      return cut.first < cut.end;
    });
  }
}

/// All of one seat, or all of one kind. They are spread over the whole run, so cuts would find them only one by one.
void Shrinker::removeGroupsOfCommands() {
  tryEach(static_cast<std::size_t>(whole_.game.seatCount()), [](FailingRun& run, std::size_t seat) {
    return std::erase_if(run.commands, [&](const TimedCommand& timed) {
             return seatOf(timed.command) == static_cast<int>(seat);
           }) > 0;
  });
  tryEach(std::variant_size_v<Command>, [](FailingRun& run, std::size_t kind) {
    return std::erase_if(run.commands, [&](const TimedCommand& timed) { return timed.command.index() == kind; }) > 0;
  });
}

void Shrinker::removeCommands() {
  tryCuts([this] { return best_.commands.size(); }, [](FailingRun& run, Cut cut) { erase(run.commands, cut); });
}

/// Two commands may undo each other, so that neither can go alone.
void Shrinker::removePairsOfCommands() {
  constexpr std::size_t few = 16;
  if (best_.commands.size() > few) return;
  tryEach(few * few, [](FailingRun& run, std::size_t number) {
    const std::array pair{number / few, number % few};
    if (pair[0] >= run.commands.size() || pair[1] >= pair[0]) return false;
    for (const std::size_t index : pair) erase(run.commands, {index, index + 1});
    return true;
  });
}

void Shrinker::cutLevel() {
  tryCuts([this] { return best_.start.level->actors.size(); }, [](FailingRun& run, Cut cut) { run.removeActors(cut); });
  tryCuts([this] { return best_.start.level->connections.size(); },
          [](FailingRun& run, Cut cut) { erase(run.levelToChange().connections, cut); });
  tryCuts([this] { return best_.start.level->assets ? best_.start.level->assets->size() : 0; },
          [](FailingRun& run, Cut cut) {
            std::optional<std::vector<Asset>>& assets = run.levelToChange().assets;
            erase(*assets, cut);
            if (assets->empty()) assets.reset();
          });
}

void Shrinker::cutSettings() {
  tryCuts([this] { return best_.start.tuning->size(); },
          [](FailingRun& run, Cut cut) { erase(*run.start.tuning, cut); });
  tryEach(1, [](FailingRun& run, std::size_t /*number*/) { return std::exchange(run.start.seed, 0) != 0; });
}

/// Takes out of each wait all its steps, or else a half, and so on. It goes from the end, like the cuts.
void Shrinker::closeGaps() {
  const std::vector<Step> steps = best_.busySteps(first_);
  for (std::size_t gap = steps.size() - 1; gap > 0; --gap) {
    const Step before = steps[gap - 1];
    const auto length = static_cast<std::size_t>(steps[gap] - before);
    tryEach(std::bit_width(length), [&](FailingRun& run, std::size_t halvings) {
      const std::vector<Step> now = run.busySteps(first_);
      const auto after = std::ranges::upper_bound(now, before);
      const auto saved = static_cast<std::int64_t>(length >> halvings);
      if (after == now.end() || *after - before < saved) return false;
      run.bringForward(*after, saved);
      return true;
    });
  }
}

}  // namespace troupe::detail
