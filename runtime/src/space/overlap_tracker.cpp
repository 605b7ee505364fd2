#include "space/overlap_tracker.hpp"

namespace troupe::detail {
namespace {

/// So that the result does not depend on the tree's shape, which a restore does not reproduce.
void sortUniquely(std::vector<OverlapPair>& pairs) {
  std::ranges::sort(pairs);
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
}

}  // namespace

OverlapTracker::OverlapTracker(State& state, const Game& game, const Timeline& timeline, Actors& actors,
                               const Seats& seats, const Colliders& colliders, EventLog& events, HookCalls& hooks,
                               Signals& signals)
    : Feature({Phase::tickLocal, Phase::movement, Phase::attachments, Phase::overlaps}),
      game_(&game),
      timeline_(&timeline),
      actors_(&actors),
      events_(&events),
      hooks_(&hooks),
      signals_(&signals),
      pairs_("runtime.overlaps", {{"volume", Type::actor()}, {"visitor", Type::actor()}, {"since", Type(Kind::int64)}},
             state.lexicon()),
      restarts_("runtime.overlapRestarts", {{"actor", Type::actor()}}, state.lexicon()),
      passes_("runtime.overlapPasses", {{"volume", Type::actor()}, {"visitor", Type::actor()}}, state.lexicon()),
      ways_(actors, seats, colliders),
      index_(actors, seats, colliders) {
  state.add(pairs_);
  state.add(restarts_);
  state.add(passes_);
}

void OverlapTracker::prepare() {
  ways_.prepare();
  index_.prepare();
}

void OverlapTracker::step(Phase phase) {
  switch (phase) {
    case Phase::tickLocal: return ways_.begin();
    case Phase::movement: return ways_.notePawns();
    case Phase::attachments: return ways_.end();
    default: return update();
  }
}

bool OverlapTracker::isPass(ActorId a, ActorId b) const {
  return std::ranges::binary_search(passes_, Pass{a, b}) || std::ranges::binary_search(passes_, Pass{b, a});
}

/// Adds to the candidates the pairs that crossed, but neither touch now nor touched after the last step.
void OverlapTracker::findPasses() {
  sortUniquely(crossed_);
  std::erase_if(crossed_, [&](OverlapPair pair) {
    return std::ranges::binary_search(candidates_, pair) ||
           std::ranges::binary_search(candidates_, OverlapPair{pair.visitor, pair.volume}) ||
           (since(pair.volume, pair.visitor) && !isPass(pair.volume, pair.visitor));
  });
  newPasses_.clear();
  for (const OverlapPair pair : crossed_) {
    newPasses_.push_back({pair.volume, pair.visitor});
    candidates_.push_back(pair);
  }
  if (!crossed_.empty()) std::ranges::sort(candidates_);
}

void OverlapTracker::findPairs() {
  index_.findPairs(ways_.all(), candidates_, crossed_);
  sortUniquely(candidates_);
  findPasses();

  found_.clear();
  // Two actors that are each in the other's volume have one overlap, which keeps the roles that it began with.
  for (const OverlapPair pair : candidates_) {
    const OverlapPair reversed{pair.visitor, pair.volume};
    if (reversed < pair && std::ranges::binary_search(candidates_, reversed)) continue;
    found_.push_back(std::ranges::binary_search(pairs_, reversed) ? reversed : pair);
  }
  // The overlaps of a destroyed actor stay open until it is removed.
  for (const OverlapPair pair : pairs_) {
    if (!actors_->living(pair.volume) || !actors_->living(pair.visitor)) found_.push_back(pair);
  }
  if (!std::ranges::is_sorted(found_)) std::ranges::sort(found_);
}

/// The open pairs that were found again, but for those of living actors that are to begin anew.
void OverlapTracker::findLasting() {
  lasting_.clear();
  std::ranges::set_intersection(pairs_, found_, std::back_inserter(lasting_));
  if (restarts_.empty() && passes_.empty()) return;
  restarted_.clear();
  for (const Restart restart : restarts_) restarted_.push_back(restart.actor);
  restarts_.clear();
  std::ranges::sort(restarted_);
  std::erase_if(lasting_, [&](OverlapPair pair) {
    return (std::ranges::binary_search(restarted_, pair.volume) ||
            std::ranges::binary_search(restarted_, pair.visitor) || isPass(pair.volume, pair.visitor)) &&
           actors_->living(pair.volume) && actors_->living(pair.visitor);
  });
}

void OverlapTracker::update() {
  const bool changed = index_.catchUp();
  const bool isDue = std::exchange(mustSearch_, false) || changed || !restarts_.empty() || !passes_.empty();
  if (isDue) findPairs();
  ways_.clear();
  if (!isDue) return;
  findLasting();
  passes_.assign(newPasses_);
  if (lasting_.size() == pairs_.size() && lasting_.size() == found_.size()) return;

  ended_.clear();
  begun_.clear();
  std::ranges::set_difference(pairs_, lasting_, std::back_inserter(ended_));
  std::ranges::set_difference(found_, lasting_, std::back_inserter(begun_));
  auto old = lasting_.begin();
  for (OverlapPair& pair : found_) pair.since = old != lasting_.end() && *old == pair ? old++->since : timeline_->now();
  pairs_.assign(found_);
  pairsChanged();

  for (const OverlapPair pair : ended_) report(pair, Change::end);
  for (const OverlapPair pair : begun_) {
    if (actors_->living(pair.volume) && actors_->living(pair.visitor)) {
      report(pair, Change::begin);
    } else {
      close(pairs_.indexOf(std::ranges::lower_bound(pairs_, pair)));
    }
  }
}

void OverlapTracker::report(OverlapPair pair, Change change) {
  const Location volume = actors_->locate(pair.volume);
  const Location visitor = actors_->locate(pair.visitor);
  const Name kind = change == Change::begin ? event::beginOverlap : event::endOverlap;
  const auto hook = change == Change::begin ? &Hooks::onBeginOverlap : &Hooks::onEndOverlap;
  if (Event* logged = events_->add(kind, volume)) logged->other = labelOf(visitor);
  hooks_->call(volume, hook, visitor.actor());
  signals_->relay(volume, kind);
  hooks_->call(visitor, hook, volume.actor());
  signals_->relay(visitor, kind);

  for (const TriggerReactions::Reaction& reaction : game_->triggers.all()) {
    const auto& callback = change == Change::begin ? reaction.onBegin : reaction.onEnd;
    if (!callback || volume.get(ActorColumns::name) != reaction.volume) continue;
    try {
      callback(hooks_->context(), volume.actor(), visitor.actor());
    } catch (...) {
      volume.table->failInHook(volume.row, "a trigger reaction");
    }
  }
}

void OverlapTracker::close(Row pair) {
  closed_.resize(pairs_.size());
  closed_[pair] = true;
}

void OverlapTracker::ending(Location actor) {
  for (const Side& side : sidesOf(actor.id())) {
    if (!closed_.empty() && closed_[side.pair]) continue;
    close(side.pair);
    report(pairs_[side.pair], Change::end);
  }
}

void OverlapTracker::release(std::span<const ActorId> /*gone*/) {
  if (closed_.empty()) return;
  pairs_.eraseIf([&](const OverlapPair& pair) -> bool { return closed_[pairs_.indexOf(&pair)]; });
  pairsChanged();
}

void OverlapTracker::pairsChanged() {
  closed_.clear();
  sidesAreStale_ = true;
}

std::span<const OverlapTracker::Side> OverlapTracker::sidesOf(ActorId actor) {
  if (std::exchange(sidesAreStale_, false)) {
    sides_.clear();
    for (Row row = 0; row < pairs_.size(); ++row) {
      sides_.push_back({pairs_[row].volume, pairs_[row].visitor, row});
      sides_.push_back({pairs_[row].visitor, pairs_[row].volume, row});
    }
    std::ranges::sort(sides_, {}, [](const Side& side) { return std::tuple(side.actor, side.other, side.pair); });
  }
  return std::ranges::equal_range(sides_, actor, {}, &Side::actor);
}

Location OverlapTracker::nextOf(ActorId actor, ActorId last) {
  const auto sides = sidesOf(actor);
  for (auto side = std::ranges::upper_bound(sides, last, {}, &Side::other); side != sides.end(); ++side) {
    if (!closed_.empty() && closed_[side->pair]) continue;
    if (const Location other = actors_->living(side->other)) return other;
  }
  return {};
}

std::optional<Step> OverlapTracker::since(ActorId a, ActorId b) const {
  for (const OverlapPair pair : {OverlapPair{a, b}, OverlapPair{b, a}}) {
    const OverlapPair* found = std::ranges::lower_bound(pairs_, pair);
    if (found != pairs_.end() && *found == pair && (closed_.empty() || !closed_[pairs_.indexOf(found)]))
      return found->since;
  }
  return std::nullopt;
}

void OverlapTracker::restored() {
  ways_.clear();
  mustSearch_ = true;
  pairsChanged();
}

std::string_view OverlapTracker::findFault() {
  const auto isOfActors = [&](OverlapPair pair) {
    return actors_->locate(pair.volume) && actors_->locate(pair.visitor);
  };
  const bool isRight = std::ranges::adjacent_find(pairs_, std::greater_equal{}) == pairs_.end() &&
                       std::ranges::all_of(pairs_, isOfActors);
  if (!isRight) return pairs_.name();
  return std::ranges::is_sorted(passes_) ? std::string_view() : passes_.name();
}

}  // namespace troupe::detail
