#include <map>

#include "parts/declarations.hpp"
#include "parts/stacks.hpp"

namespace troupe {
namespace {

using namespace detail;

/// Returns the item by today's name, which is the one that a save will be read with.
ItemName checkedItem(const PartSite& site, Name item, int count) {
  if (item.empty()) misuse(site, "an item needs a name");
  if (count < 0) misuse(site, "a count must be at least 0, not {}", count);
  return itemToday(site, item);
}

}  // namespace

Type Inventory::describe(const Settings& settings) {
  for (const Item& item : settings.items) settingWithin("stack", item.stack, 1, INT32_MAX);
  const Type number(Kind::int32);
  const Type stack = Type::structure(
      {{"owner", number}, {"slot", number}, {"item", Type::name(namesIn("items", settings.items))}, {"count", number}});
  const std::size_t owners = settingWithin("owners", settings.owners, 0, maxSeats);
  return Type::structure({{"stacks", Type::list(stack, owners * settingWithin("slots", settings.slots, 1, maxSlots))}});
}

// A stack beyond its limit is kept, so that lowering a limit loses nothing.
std::string Inventory::accept() const {
  const PackedList<Stack> stacks{Slice(site())[0]};
  std::map<std::pair<int, std::string_view>, std::int64_t> totals;
  for (const Stack stack : itemsOf(stacks)) {
    if (stack.owner < 0 || stack.owner >= settings().owners || stack.slot < 0 || stack.slot >= settings().slots) {
      return fmt::format(R"(there is no slot {} of owner {}; raise "slots" or "owners")", stack.slot, stack.owner);
    }
    if (stack.item.empty() || stack.count < 1) return "a stack needs an item, and a count of at least 1";
    std::int64_t& total = totals[{stack.owner, stack.item.text()}];
    total += stack.count;
    if (total > INT32_MAX) return fmt::format("the count of {} is too large", stack.item);
  }
  return stacks.sortBy(&Stack::key) ? "" : "two stacks have one slot";
}

bool Inventory::add(Seat owner, ItemName item, int count) {
  item = checkedItem(site(), item, count);
  const Stacks stacks(site(), owner);
  if (stacks.room(item) < count) return false;
  stacks.add(item, count);
  if (count > 0) settings().onChange(site(), owner, item, count);
  return true;
}

bool Inventory::remove(Seat owner, ItemName item, int count) {
  item = checkedItem(site(), item, count);
  const Stacks stacks(site(), owner);
  if (stacks.count(item) < count) return false;
  stacks.remove(item, count);
  if (count > 0) settings().onChange(site(), owner, item, -count);
  return true;
}

bool Inventory::transfer(Seat from, Seat to, ItemName item, int count) {
  item = checkedItem(site(), item, count);
  const Stacks source(site(), from);
  const Stacks target(site(), to);
  if (source.count(item) < count) return false;
  if (from == to || count == 0) return true;
  if (target.room(item) < count) return false;
  source.remove(item, count);
  target.add(item, count);
  for (const Seat owner : {std::min(from, to), std::max(from, to)}) {
    settings().onChange(site(), owner, item, owner == to ? count : -count);
  }
  return true;
}

void Inventory::move(Seat owner, int fromSlot, int toSlot) {
  const Stacks stacks(site(), owner);
  ItemStack from = stacks.at(fromSlot);
  ItemStack to = stacks.at(toSlot);
  if (from.count == 0 || fromSlot == toSlot) return;
  if (from.item == to.item) {
    const int moved = std::clamp(stacks.limit(to.item) - to.count, 0, from.count);
    from.count -= moved;
    to.count += moved;
  } else {
    std::swap(from, to);
  }
  stacks.put(fromSlot, from);
  stacks.put(toSlot, to);
}

void Inventory::clear(Seat owner) {
  const Stacks stacks(site(), owner);
  const auto lost = stacks.totals();
  stacks.clear();
  for (const auto [item, count] : lost) settings().onChange(site(), owner, item, -count);
}

int Inventory::count(Seat owner, ItemName item) const { return Stacks(site(), owner).count(itemToday(site(), item)); }

int Inventory::room(Seat owner, ItemName item) const { return Stacks(site(), owner).room(itemToday(site(), item)); }

int Inventory::slotCount() const { return settings().slots; }

ItemStack Inventory::slot(Seat owner, int index) const { return Stacks(site(), owner).at(index); }

void Inventory::reset() { resetPart(site()); }

}  // namespace troupe
