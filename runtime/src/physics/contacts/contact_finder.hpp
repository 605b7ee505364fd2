#pragma once

#include "physics/contacts/narrow_phase.hpp"
#include "physics/contacts/pair_list.hpp"
#include "physics/contacts/resting_contacts.hpp"
#include "physics/ties/ties.hpp"

namespace troupe::detail {

/// Turns the last step's contacts into this step's touches, and wakes the bodies that those reach.
class ContactFinder {
 public:
  ContactFinder(BodyStore& bodies, const Records<Contact>& awake, RestingContacts& resting, Ties& ties, float dt)
      : bodies_(&bodies), awake_(&awake), resting_(&resting), ties_(&ties), narrowPhase_(dt) {}

  /// By their keys. Every dynamic body that they have is awake.
  std::span<Touch> find();

 private:
  /// Returns whether any body has become active since the last round.
  bool beginRound(std::uint32_t round);
  void testActivePairs(std::uint32_t round);
  void wakeTouched();
  void pairShovedCharacters();
  template <class IsDue>
  void test(std::span<const Pair> pairs, IsDue isDue);
  void keepFound();

  BodyStore* bodies_;
  const Records<Contact>* awake_;
  RestingContacts* resting_;
  Ties* ties_;
  PairList pairs_;
  NarrowPhase narrowPhase_;
  std::vector<NarrowPhase::Neighbour> neighbours_;
  std::vector<Pair> characterPairs_;
  std::vector<Touch> touches_;
  std::vector<Touch> found_;  ///< In this round.
  std::vector<Touch> merged_;
};

}  // namespace troupe::detail
