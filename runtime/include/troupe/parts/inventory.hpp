#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

class Inventory;
using ItemName = PartName<Inventory>;

/// What a slot holds. An empty one has no item.
struct ItemStack {
  ItemName item;
  int count = 0;
  bool operator==(const ItemStack&) const = default;
};

/// Slots of items for each seat. Any name is an item. A call does all that it is asked or, returning false, nothing.
/// A negative count, an empty name, and an owner or a slot that is not there throw.
class Inventory : public detail::Part<Inventory> {
 public:
  struct Item {
    Declared name;
    int stack = INT32_MAX;  ///< How many one slot holds.
  };
  struct Settings {
    int owners = 8;
    int slots = 32;  ///< For each owner; at most 256.
    std::vector<Item> items;
    /// After the change, with how many were gained or, if negative, lost.
    Callback<void(Seat owner, ItemName item, int change)> onChange;
  };
  static constexpr std::string_view type = "inventory";
  using Part::Part;

  /// Fills up the item's stacks, and then the lowest empty slots.
  bool add(Seat owner, ItemName item, int count = 1);
  /// Takes from the highest slots first.
  bool remove(Seat owner, ItemName item, int count = 1);
  /// Reports the lower owner first.
  bool transfer(Seat from, Seat to, ItemName item, int count = 1);
  /// Puts as much of a stack as fits onto the same item, or else swaps the two slots. It reports nothing.
  void move(Seat owner, int fromSlot, int toSlot);
  /// Reports the declared items in their order, and then the others by their text.
  void clear(Seat owner);

  /// How many the owner has, over all slots.
  int count(Seat owner, ItemName item) const;
  bool has(Seat owner, ItemName item, int atLeast = 1) const { return count(owner, item) >= atLeast; }
  /// How many more would fit.
  int room(Seat owner, ItemName item) const;
  /// The number of slots that each owner has, and what one holds.
  int slotCount() const;
  ItemStack slot(Seat owner, int index) const;
  /// Empties all, without a callback.
  void reset();

 protected:
  /// An inventory changes only when it is called.
  void step() {}

 private:
  friend struct detail::RulesOf<Inventory>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
};

}  // namespace troupe
