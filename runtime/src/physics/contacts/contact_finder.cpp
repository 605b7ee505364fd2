#include "physics/contacts/contact_finder.hpp"

#include <iterator>

namespace troupe::detail {
namespace {

constexpr std::size_t fewestPairsToShare = 256;
constexpr int testersForAThread = 4;

/// Those from these keys on, among some that are in order.
std::span<const Contact> contactsFrom(std::span<const Contact> all, const KeyPair& keys) {
  return {std::ranges::partition_point(all, [&](const Contact& each) { return keysOf(each) < keys; }), all.end()};
}

/// One of so many parts, none of which divides the pairs of one first piece.
std::span<const Pair> partOf(std::span<const Pair> pairs, std::size_t part, std::size_t parts) {
  const auto startOf = [&](std::size_t index) {
    std::size_t at = pairs.size() * index / parts;
    while (at > 0 && at < pairs.size() && pairs[at].first == pairs[at - 1].first) ++at;
    return at;
  };
  return pairs.subspan(startOf(part), startOf(part + 1) - startOf(part));
}

/// The contacts of one pair, among some that are in order. Those and all before them are dropped from `rest`.
TROUPE_FLATTEN std::span<const Contact> takeContacts(std::span<const Contact>& rest, const KeyPair& keys) {
  const auto first = std::ranges::find_if(rest, [&](const Contact& each) { return !(keysOf(each) < keys); });
  const auto last = std::find_if(first, rest.end(), [&](const Contact& each) { return keysOf(each) != keys; });
  rest = {last, rest.end()};
  return {first, last};
}

}  // namespace

ContactFinder::ContactFinder(BodyStore& bodies, const Records<Contact>& awake, RestingContacts& resting, Ties& ties,
                             float dt, const Workers& workers)
    : bodies_(&bodies),
      awake_(&awake),
      resting_(&resting),
      ties_(&ties),
      workers_(&workers),
      testers_(static_cast<std::size_t>(workers.threads() > 1 ? testersForAThread * workers.threads() : 1),
               {NarrowPhase(dt)}) {}

std::span<Touch> ContactFinder::find() {
  touches_.swap(found_);  // So that the memory that is in the cache is filled again.
  touches_.clear();
  // A body that wakes has pairs of its own, which the next round tests.
  for (std::uint32_t round = 1; beginRound(round); ++round) {
    pairs_.renew(*bodies_);
    testActivePairs(round);
    wakeTouched();
    keepFound();
  }

  pairShovedCharacters();
  test(characterPairs_, [](const Pair& /*pair*/) { return true; });
  keepFound();
  return touches_;
}

bool ContactFinder::beginRound(std::uint32_t round) {
  bool any = false;
  for (std::size_t i = 0; i < bodies_->active().size(); ++i) {  // NOLINT(modernize-loop-convert): the list grows.
    const BodySlot slot = bodies_->active()[i];
    StoredBody& body = (*bodies_)[slot];
    if (body.round != 0) continue;
    body.round = round;
    any = true;
    if (body.disturbed) bodies_->wake(slot);
    resting_->liftAround(slot, *bodies_);
    ties_->reach(slot);
  }
  return any;
}

void ContactFinder::testActivePairs(std::uint32_t round) {
  const BodyStore& bodies = *bodies_;
  test(pairs_.all(), [&](const Pair& pair) {
    const StoredPiece& a = bodies[pair.first];
    const StoredPiece& b = bodies[pair.second];
    const auto wasTested = [&](BodySlot body) { return bodies[body].round != 0 && bodies[body].round < round; };
    return overlap(a.reach, b.reach) && bodies.interact(a, b) && !wasTested(a.body) && !wasTested(b.body);
  });
}

void ContactFinder::wakeTouched() {
  BodyStore& bodies = *bodies_;
  for (const Touch& touch : found_) {
    // A character follows every tremor of what it stands on, which must not keep that awake.
    const bool disturbed =
        (bodies[touch.first].disturbed && bodies[touch.first].isDynamic()) || bodies[touch.second].disturbed;
    for (const BodySlot slot : {touch.first, touch.second}) {
      if (disturbed || !bodies[slot].isAwake()) bodies.wake(slot);
      if (bodies[slot].kind == BodyKind::character) resting_->liftAround(slot, bodies);
    }
  }
}

/// A character that a body touches is held by the floor and the walls, as a body would be.
void ContactFinder::pairShovedCharacters() {
  const BodyStore& bodies = *bodies_;
  characterPairs_.clear();
  PieceSlot last = PieceSlot::none;
  for (const Touch& touch : touches_) {
    if (bodies[touch.first].kind != BodyKind::character || touch.firstPiece == last) continue;
    last = touch.firstPiece;
    const StoredPiece& piece = bodies[last];
    bodies.nearObstacles(piece.reach, [&](PieceSlot slot) {
      const StoredPiece& other = bodies[slot];
      if (!bodies[other.body].givesWay() && overlap(piece.reach, other.reach) && bodies.interact(piece, other))
        characterPairs_.push_back({{piece.key, other.key}, last, slot});
    });
  }
  std::ranges::sort(characterPairs_, {}, &Pair::keys);
}

template <class IsDue>
void ContactFinder::test(std::span<const Pair> pairs, IsDue isDue) {
  if (workers_->threads() == 1 || pairs.size() < fewestPairsToShare) return test(pairs, isDue, testers_[0], found_);
  workers_->forEach(testers_.size(), [&](std::size_t part, int /*thread*/) {
    test(partOf(pairs, part, testers_.size()), isDue, testers_[part], testers_[part].found);
  });
  std::size_t count = 0;
  for (Tester& tester : testers_) tester.firstFound = std::exchange(count, count + tester.found.size());
  found_.resize(count);
  workers_->forEach(testers_.size(), [&](std::size_t part, int /*thread*/) {
    std::ranges::copy(testers_[part].found, std::span(found_).subspan(testers_[part].firstFound).begin());
  });
}

template <class IsDue>
void ContactFinder::test(std::span<const Pair> pairs, IsDue isDue, Tester& tester, std::vector<Touch>& found) const {
  found.clear();
  if (pairs.empty()) return;
  std::span<const Contact> awake = contactsFrom(awake_->all(), pairs[0].keys);
  std::span<const Contact> lifted = contactsFrom(resting_->lifted(), pairs[0].keys);
  for (auto pair = pairs.begin(); pair != pairs.end();) {
    const PieceSlot first = pair->first;
    tester.neighbours.clear();
    for (; pair != pairs.end() && pair->first == first; ++pair) {
      if (!isDue(*pair)) continue;
      const auto before = takeContacts(awake, pair->keys);
      NarrowPhase::Neighbour& neighbour = tester.neighbours.emplace_back();
      neighbour.piece = pair->second;
      neighbour.before = before.empty() && !lifted.empty() ? takeContacts(lifted, pair->keys) : before;
    }
    tester.narrowPhase.find(*bodies_, first, tester.neighbours, found);
  }
}

void ContactFinder::keepFound() {
  if (touches_.empty()) {
    touches_.swap(found_);
  } else if (!found_.empty()) {
    const auto keys = [](const Touch& touch) { return keysOf(touch.contact); };
    merged_.clear();
    std::ranges::merge(touches_, found_, std::back_inserter(merged_), {}, keys, keys);
    touches_.swap(merged_);
  }
  found_.reserve(touches_.capacity());
  merged_.reserve(touches_.capacity());
}

}  // namespace troupe::detail
