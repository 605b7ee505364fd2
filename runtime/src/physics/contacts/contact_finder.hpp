#pragma once

#include "physics/contacts/narrow_phase.hpp"
#include "physics/contacts/pair_list.hpp"
#include "physics/contacts/resting_contacts.hpp"
#include "physics/ties/ties.hpp"

namespace troupe::detail {

/// Turns the last step's contacts into this step's touches, and wakes the bodies that those reach.
class ContactFinder {
 public:
  ContactFinder(BodyStore& bodies, const Records<Contact>& awake, RestingContacts& resting, Ties& ties, float dt,
                const Workers& workers);

  /// By their keys. Every dynamic body that they have is awake.
  std::span<Touch> find();

 private:
  /// What it takes to test a part of the pairs, while other threads test the rest.
  struct alignas(128) Tester {
    NarrowPhase narrowPhase;
    std::vector<NarrowPhase::Neighbour> neighbours;
    std::vector<Touch> found;
    std::size_t firstFound = 0;  ///< Where those go among the round's.
  };

  /// Returns whether any body has become active since the last round.
  bool beginRound(std::uint32_t round);
  void testActivePairs(std::uint32_t round);
  void wakeTouched();
  void pairShovedCharacters();
  template <class IsDue>
  void test(std::span<const Pair> pairs, IsDue isDue);
  template <class IsDue>
  void test(std::span<const Pair> pairs, IsDue isDue, Tester& tester, std::vector<Touch>& found) const;
  void keepFound();

  BodyStore* bodies_;
  const Records<Contact>* awake_;
  RestingContacts* resting_;
  Ties* ties_;
  PairList pairs_;
  const Workers* workers_;
  std::vector<Tester> testers_;
  std::vector<Pair> characterPairs_;
  std::vector<Touch> touches_;
  std::vector<Touch> found_;  ///< In this round.
  std::vector<Touch> merged_;
};

}  // namespace troupe::detail
