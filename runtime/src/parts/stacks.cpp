#include "parts/stacks.hpp"

#include "parts/declarations.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {

Name itemToday(const PartSite& site, Name item) {
  const Type& itemType = site.field().type.members[0].type.item().members[2].type;
  const Named* known = findByName<Named>(itemType.values, item.text());
  return known != nullptr ? Name(known->name) : item;
}

Stacks::Stacks(const PartSite& site, Seat owner)
    : site_(&site), settings_(&settingsOf<Inventory>(site)), all_(Slice(site)[0]), owner_(owner.index) {
  if (owner_ < 0 || owner_ >= settings_->owners) {
    misuse(site, "there is no owner {}, as \"owners\" is {}", owner_, settings_->owners);
  }
}

auto Stacks::own() const {
  return std::views::iota(indexOf(0), indexOf(settings_->slots)) |
         std::views::transform([this](std::size_t index) { return all_[index]; });
}

ItemStack Stacks::at(int slot) const {
  if (slot < 0 || slot >= settings_->slots)
    misuse(*site_, "there is no slot {}, as \"slots\" is {}", slot, settings_->slots);
  const std::size_t index = indexOf(slot);
  const bool filled = index < all_.size() && all_[index].key() == std::pair(owner_, slot);
  return filled ? ItemStack{all_[index].item, all_[index].count} : ItemStack{};
}

void Stacks::put(int slot, ItemStack stack) const {
  const Stack record{owner_, slot, site_->table->lexicon().intern(stack.item), stack.count};
  if (at(slot).count > 0) all_.erase(indexOf(slot));
  if (stack.count > 0) all_.insert(indexOf(slot), record);
}

int Stacks::count(Name item) const {
  int total = 0;
  for (const Stack stack : own()) total += stack.item == item ? stack.count : 0;
  return total;
}

int Stacks::limit(Name item) const {
  const std::size_t index = findDeclared(settings_->items, item);
  return index < settings_->items.size() ? settings_->items[index].stack : INT32_MAX;
}

int Stacks::room(Name item) const {
  const int most = limit(item);
  std::int64_t total = (settings_->slots - std::ranges::ssize(own())) * std::int64_t{most};
  for (const Stack stack : own()) total += stack.item == item ? std::max(most - stack.count, 0) : 0;
  return static_cast<int>(std::min<std::int64_t>(total, INT32_MAX - count(item)));
}

void Stacks::add(Name item, int count) const {
  for (const Name wanted : {item, Name()}) {
    for (int slot = 0; slot < settings_->slots && count > 0; ++slot) {
      const ItemStack stack = at(slot);
      if (stack.item != wanted) continue;
      const int added = std::clamp(limit(item) - stack.count, 0, count);
      put(slot, {item, stack.count + added});
      count -= added;
    }
  }
}

void Stacks::remove(Name item, int count) const {
  for (int slot = settings_->slots - 1; count > 0; --slot) {
    const ItemStack stack = at(slot);
    if (stack.item != item) continue;
    const int taken = std::min(stack.count, count);
    put(slot, {item, stack.count - taken});
    count -= taken;
  }
}

List<ItemStack, maxSlots> Stacks::totals() const {
  List<ItemStack, maxSlots> totals;
  for (const Stack stack : own()) {
    const auto isSame = [&](const ItemStack& total) { return total.item == stack.item; };
    if (std::ranges::none_of(totals, isSame)) totals.push_back({stack.item, count(stack.item)});
  }
  std::ranges::sort(totals, {}, [&](const ItemStack& total) {
    return std::pair(findDeclared(settings_->items, total.item), total.item.text());
  });
  return totals;
}

void Stacks::clear() const {
  all_.update([&](const Stack& stack) { return stack.owner != owner_; });
}

}  // namespace troupe::detail
