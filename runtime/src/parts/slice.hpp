#pragma once

#include <ranges>
#include <troupe/core/error.hpp>
#include <troupe/parts/part.hpp>
#include <utility>

#include "core/text.hpp"

// Typed views of the packed bytes of a part's state. They find the bytes anew for each access, since a callback may
// move a table in memory.
namespace troupe::detail {

/// Throws an Error that names the part.
template <class... Args>
[[noreturn]] void misuse(const PartSite& site, fmt::format_string<Args...> cause, Args&&... args) {
  throw Error(fmt::format("{}: {}", site.field().name, fmt::format(cause, std::forward<Args>(args)...)));
}

/// Throws for a part that was handed out to be read.
void requireWritable(const PartSite& site);

/// Gives a part the state that it began with.
void resetPart(const PartSite& site);

inline std::int64_t stepsOf(const PartSite& site, float seconds) {
  return secondsToSteps(seconds, site.host->stepRate);
}

inline float secondsOf(const PartSite& site, std::int64_t steps) {
  return static_cast<float>(steps) / static_cast<float>(site.host->stepRate);
}

/// Some bytes of a part's state, with their description.
class Slice {
 public:
  explicit Slice(const PartSite& site) : site_(&site), type_(&site.field().type) {}

  /// A member of a struct.
  Slice operator[](std::size_t member) const;

  const PartSite& site() const { return *site_; }
  const Type& type() const { return *type_; }
  const std::byte* bytes() const { return site_->table->column(site_->column).at(site_->row) + offset_; }
  /// The same, marked as written.
  std::byte* edit() const;

  template <class T>
  T get(std::size_t offset = 0) const {
    return Packing<T>::read(bytes() + offset, site_->table->lexicon());
  }

  /// Leaves no mark if the value is there already, so that an idle part is not hashed again.
  template <class T>
  void set(const T& value, std::size_t offset = 0) const {
    std::array<std::byte, Packing<T>::size> packed{};
    Packing<T>::write(packed.data(), value, site_->table->lexicon());
    if (std::memcmp(bytes() + offset, packed.data(), packed.size()) != 0) std::ranges::copy(packed, edit() + offset);
  }

 private:
  const PartSite* site_;
  const Type* type_;
  std::size_t offset_ = 0;
};

/// One value.
template <class T>
class Packed {
 public:
  explicit Packed(Slice slice) : slice_(slice) {}

  T get() const { return slice_.get<T>(); }
  void set(const T& value) const { slice_.set(value); }

 private:
  Slice slice_;
};

/// Walks anything that has a `size` and gives items by value.
template <class Items>
auto itemsOf(Items items) {
  return std::views::iota(std::size_t{0}, items.size()) |
         std::views::transform([items](std::size_t index) { return items[index]; });
}

/// A struct whose members are all a `T`.
template <class T>
class PackedArray {
 public:
  explicit PackedArray(Slice slice) : slice_(slice) {}

  std::size_t size() const { return slice_.type().members.size(); }
  T operator[](std::size_t index) const { return slice_.get<T>(index * Packing<T>::size); }
  void set(std::size_t index, const T& item) const { slice_.set(item, index * Packing<T>::size); }

 private:
  Slice slice_;
};

/// A list of `T`.
template <class T>
class PackedList {
 public:
  explicit PackedList(Slice slice) : slice_(slice) {}

  std::size_t size() const { return slice_.get<PackedLength>(); }
  std::size_t capacity() const { return slice_.type().maxLength; }
  bool empty() const { return size() == 0; }
  T operator[](std::size_t index) const { return slice_.get<T>(offsetOf(index)); }
  void set(std::size_t index, const T& item) const { slice_.set(item, offsetOf(index)); }

  /// Throws if it is full, naming the setting that gives it its room.
  void requireRoom(std::string_view setting) const {
    if (size() == capacity()) misuse(slice_.site(), "there is no more room; raise \"{}\"", setting);
  }

  void insert(std::size_t index, const T& item) const {
    if (size() == capacity()) misuse(slice_.site(), "it was stepped from one of its own callbacks");
    std::byte* bytes = slice_.edit();
    std::memmove(bytes + offsetOf(index + 1), bytes + offsetOf(index), (size() - index) * Packing<T>::size);
    resize(size() + 1);
    set(index, item);
  }
  void add(const T& item) const { insert(size(), item); }

  void erase(std::size_t index) const {
    std::byte* bytes = slice_.edit();
    std::memmove(bytes + offsetOf(index), bytes + offsetOf(index + 1), (size() - index - 1) * Packing<T>::size);
    resize(size() - 1);
  }
  void clear() const { resize(0); }

  /// Lets `keep` change each item, and removes those for which it returns false.
  template <class Keep>
  void update(Keep keep) const {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < size(); ++index) {
      T item = (*this)[index];
      if (keep(item)) set(kept++, item);
    }
    resize(kept);
  }

  /// For a long list. `firstUnwanted(packed)` is given the items from some place on, and counts those that stay before
  /// the first that goes.
  template <class FirstUnwanted>
  void removeEach(FirstUnwanted firstUnwanted) const {
    std::size_t kept = 0;
    for (std::size_t next = 0; next < size();) {
      const std::size_t run =
          firstUnwanted(std::span(slice_.bytes() + offsetOf(next), slice_.bytes() + offsetOf(size())));
      if (kept < next)
        std::memmove(slice_.edit() + offsetOf(kept), slice_.bytes() + offsetOf(next), run * Packing<T>::size);
      kept += run;
      next += run + 1;
    }
    resize(kept);
  }

  /// The index of the first item that matches, or `size()`.
  template <class Matches>
  std::size_t find(Matches matches) const {
    std::size_t index = 0;
    while (index < size() && !std::invoke(matches, (*this)[index])) ++index;
    return index;
  }

  /// Removes the first item that matches, and returns it.
  template <class Matches>
  std::optional<T> takeFirst(Matches matches) const {
    const std::size_t index = find(matches);
    if (index == size()) return std::nullopt;
    const T item = (*this)[index];
    erase(index);
    return item;
  }

  /// In a list that is sorted by `keyOf`: where the key is, or belongs.
  template <class Key, class KeyOf>
  std::size_t lowerBound(const Key& key, KeyOf keyOf) const {
    const auto isBefore = [&](std::size_t index) { return std::invoke(keyOf, (*this)[index]) < key; };
    const auto indices = std::views::iota(std::size_t{0}, size());
    return static_cast<std::size_t>(std::ranges::partition_point(indices, isBefore) - indices.begin());
  }

  /// In a list that is sorted by `numberOf`: the lowest number from 0 that no item has, which is also where it belongs.
  template <class NumberOf>
  std::size_t firstGap(NumberOf numberOf) const {
    std::size_t index = 0;
    while (index < size() && std::cmp_equal(std::invoke(numberOf, (*this)[index]), index)) ++index;
    return index;
  }

  /// For what came from outside, and may be in any order. Returns false if two items have one key.
  template <class KeyOf>
  bool sortBy(KeyOf keyOf) const {
    std::vector<T> items;
    std::ranges::copy(itemsOf(*this), std::back_inserter(items));
    std::ranges::stable_sort(items, {}, keyOf);
    for (std::size_t index = 0; index < items.size(); ++index) set(index, items[index]);
    return std::ranges::adjacent_find(items, {}, keyOf) == items.end();
  }

 private:
  static constexpr std::size_t offsetOf(std::size_t index) { return sizeof(PackedLength) + index * Packing<T>::size; }

  /// What is unused is zero, so that the hash sees only the items.
  void resize(std::size_t length) const {
    if (length < size())
      std::fill_n(slice_.edit() + offsetOf(length), (size() - length) * Packing<T>::size, std::byte{});
    slice_.set(static_cast<PackedLength>(length));
  }

  Slice slice_;
};

}  // namespace troupe::detail
