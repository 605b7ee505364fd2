#pragma once

#include <troupe/parts/inventory.hpp>

#include "parts/slice.hpp"

namespace troupe::detail {

/// A slot that is not empty.
struct Stack {
  std::int32_t owner = 0;
  std::int32_t slot = 0;
  Name item;
  std::int32_t count = 0;

  auto key() const { return std::pair(owner, slot); }
  friend constexpr auto membersOf(const Stack* /*type*/) {
    return std::tuple{&Stack::owner, &Stack::slot, &Stack::item, &Stack::count};
  }
};

inline constexpr int maxSlots = 256;

/// The name that an item of an Inventory has now, if this is an earlier one.
Name itemToday(const PartSite& site, Name item);

/// One owner's slots in an Inventory. It reports nothing.
class Stacks {
 public:
  /// Throws if there is no such owner.
  Stacks(const PartSite& site, Seat owner);

  /// Throws if there is no such slot.
  ItemStack at(int slot) const;
  void put(int slot, ItemStack stack) const;

  int count(Name item) const;
  int room(Name item) const;
  /// How many of the item one slot holds.
  int limit(Name item) const;

  /// There must be that much room, or that many.
  void add(Name item, int count) const;
  void remove(Name item, int count) const;

  /// How many there are of each item, in the order of the items.
  List<ItemStack, maxSlots> totals() const;
  void clear() const;

 private:
  std::size_t indexOf(int slot) const { return all_.lowerBound(std::pair(owner_, slot), &Stack::key); }
  auto own() const;

  const PartSite* site_;
  const Inventory::Settings* settings_;
  PackedList<Stack> all_;  ///< Of all owners, by key.
  std::int32_t owner_;
};

}  // namespace troupe::detail
