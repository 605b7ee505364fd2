#pragma once

#include "parts/slice.hpp"

// Checking a part's settings, describing its state, and finding what the settings declare.
namespace troupe::detail {

/// No setting makes room for more than this.
inline constexpr int maxPartCapacity = 1'000'000;

/// Throws unless `least <= value <= most`, naming the setting.
std::size_t settingWithin(std::string_view setting, std::int64_t value, int least, int most = maxPartCapacity);

/// Throws unless it is finite and at least 0.
void requireAmount(float amount, std::string_view what);

/// Throws unless they are at most 256 valid names that all differ.
void requireDistinct(std::string_view setting, std::span<const Named> names);

// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is given only the items of settings.
inline const Declared& declarationOf(const Declared& declared) { return declared; }
const Declared& declarationOf(const auto& item) { return item.name; }

/// The checked names of a setting's items.
template <class Item>
std::vector<Named> namesIn(std::string_view setting, const std::vector<Item>& items) {
  std::vector<Named> names;
  names.reserve(items.size());
  for (const Item& item : items) names.push_back(declarationOf(item).named());
  requireDistinct(setting, names);
  return names;
}

/// The index of the item with this name, or `items.size()`.
template <class Item>
std::size_t findDeclared(const std::vector<Item>& items, Name name) {
  const auto found = std::ranges::find(items, name, [](const Item& item) { return declarationOf(item).name(); });
  return static_cast<std::size_t>(found - items.begin());
}

/// The same, but it throws if there is none. `what` is the word for an item.
template <class Item>
std::size_t indexOfDeclared(const PartSite& site, std::string_view what, const std::vector<Item>& items, Name name) {
  const std::size_t index = findDeclared(items, name);
  if (index < items.size()) return index;
  const std::vector<Named> known = namesIn(what, items);
  misuse(site, "there is no {} {}{}", what, inQuotes(name.text()), suggestion(name.text(), namesOf(known)));
}

/// A member of a struct that goes by a declared name.
inline Field memberNamed(const Named& named, Type type, Value initial = {}) {
  return {.name = named.name, .type = std::move(type), .initial = std::move(initial), .renamedFrom = named.renamedFrom};
}

}  // namespace troupe::detail
