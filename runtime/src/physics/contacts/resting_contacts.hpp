#pragma once

#include "physics/body_store.hpp"
#include "physics/contacts/contact.hpp"

namespace troupe::detail {

/// Looks after the table of the sleeping bodies' contacts, so that each costs something only as it comes or goes.
class RestingContacts {
 public:
  explicit RestingContacts(Records<Contact>& table) : table_(&table) {}

  /// The table has been replaced.
  void restored() { isIndexed_ = false; }
  /// The body is about to be removed, so what rested on it will wake.
  void forget(BodySlot body);

  /// Lifts the contacts of the bodies that are gone, and wakes what they held.
  void beginStep(BodyStore& bodies);
  /// Lifts a body's contacts, and wakes all that rests together with it.
  void liftAround(BodySlot body, BodyStore& bodies);
  /// Those that were lifted in this step, by their keys.
  std::span<const Contact> lifted();

  /// Takes the lifted contacts out of the table. After that, others can be added.
  void removeLifted();
  void add(const Contact& contact, BodySlot first, BodySlot second);

 private:
  /// One of the two ends of a contact: twice its row, plus 1 for the second.
  using End = std::uint32_t;
  static constexpr End noEnd = UINT32_MAX;

  /// Each body has a list of its ends.
  struct Link {
    BodySlot body{};
    End previous = noEnd;
    End next = noEnd;
  };

  End& firstEndOf(BodySlot body);
  void link(Row row, std::array<BodySlot, 2> bodies);
  void unlink(Row row);
  void liftOwn(BodySlot body);
  void wakeLifted(BodyStore& bodies);

  Records<Contact>* table_;
  bool isIndexed_ = false;
  std::vector<Link> links_;
  std::vector<End> firstEnds_;  ///< For each body.
  std::vector<Row> liftedRows_;
  std::size_t woken_ = 0;  ///< How many of those have woken their bodies.
  std::vector<Contact> lifted_;
};

}  // namespace troupe::detail
