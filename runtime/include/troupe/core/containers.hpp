#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

namespace detail {
[[noreturn]] void failListFull(std::size_t maxLength);
[[noreturn]] void failListIndex(std::size_t index, std::size_t size);
[[noreturn]] void failTextTooLong(std::size_t length, std::size_t maxLength);
}  // namespace detail

/// Up to `MaxLength` items, held in place: the type of a `list` field. Going past either end throws.
template <class T, std::size_t MaxLength>
class List {
 public:
  using value_type = T;

  constexpr List() = default;
  constexpr List(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == MaxLength; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return begin() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return begin() + size_; }
  constexpr T& operator[](std::size_t index) { return items_[checked(index)]; }
  constexpr const T& operator[](std::size_t index) const { return items_[checked(index)]; }

  /// Adds an item at the end.
  constexpr void push_back(const T& item) {
    if (full()) detail::failListFull(MaxLength);
    items_[size_++] = item;
  }

  /// Removes one item, and keeps the order of the others.
  constexpr void removeAt(std::size_t index) {
    std::shift_left(begin() + checked(index), end(), 1);
    --size_;
  }

  constexpr void clear() { size_ = 0; }

  friend constexpr bool operator==(const List& a, const List& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  constexpr std::size_t checked(std::size_t index) const {
    if (index >= size_) detail::failListIndex(index, size_);
    return index;
  }

  std::array<T, MaxLength> items_{};
  std::size_t size_ = 0;
};

/// A copy of a braced list of any length, which allocates only for more than `Few` items.
template <class T, std::size_t Few>
class SmallList {
 public:
  using value_type = T;

  constexpr SmallList() = default;
  constexpr SmallList(std::initializer_list<T> items) : size_(items.size()) {
    size_ <= Few ? void(std::copy(items.begin(), items.end(), few_.begin())) : many_.assign(items);
  }

  constexpr std::size_t size() const { return size_ <= Few ? size_ : many_.size(); }
  constexpr const T* begin() const { return size_ <= Few ? few_.data() : many_.data(); }
  constexpr const T* end() const { return begin() + size(); }

 private:
  std::size_t size_ = 0;
  std::array<T, Few> few_{};
  std::vector<T> many_;
};

/// Up to `MaxLength` bytes of UTF-8, held in place: the type of a `text` field. Longer text throws.
template <std::size_t MaxLength>
class Text {
 public:
  constexpr Text() = default;
  constexpr Text(std::string_view text) : size_(text.size()) {
    if (text.size() > MaxLength) detail::failTextTooLong(text.size(), MaxLength);
    std::copy(text.begin(), text.end(), bytes_.begin());
  }
  constexpr Text(const char* text) : Text(std::string_view(text)) {}
  Text(const std::string& text) : Text(std::string_view(text)) {}

  /// The text, which lasts as long as this object.
  constexpr std::string_view view() const { return {bytes_.data(), size_}; }

  friend constexpr bool operator==(const Text& a, const Text& b) { return a.view() == b.view(); }

 private:
  std::array<char, MaxLength> bytes_{};
  std::size_t size_ = 0;
};

}  // namespace troupe
