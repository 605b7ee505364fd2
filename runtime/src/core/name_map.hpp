#pragma once

#include <algorithm>
#include <troupe/core/name.hpp>
#include <utility>
#include <vector>

#include "core/hash.hpp"

namespace troupe::detail {

/// A map from names, other than the empty one, that allocates only beyond its earlier peak.
template <class T>
class NameMap {
 public:
  /// The value, or `T{}` if there is none.
  T at(NameId key) const { return slots_.empty() ? T{} : slots_[probe(key)].value; }

  void set(NameId key, T value) {
    if (2 * (size_ + 1) > slots_.size()) grow();
    Slot& slot = slots_[probe(key)];
    if (slot.key != key) ++size_;
    slot = {key, value};
  }

  void erase(NameId key) {
    if (slots_.empty()) return;
    std::size_t hole = probe(key);
    if (slots_[hole].key == NameId{}) return;
    // Whatever had to step over the hole moves back into it.
    for (std::size_t i = wrap(hole + 1); slots_[i].key != NameId{}; i = wrap(i + 1)) {
      if (wrap(i - home(slots_[i].key)) >= wrap(i - hole)) slots_[std::exchange(hole, i)] = slots_[i];
    }
    slots_[hole] = {};
    --size_;
  }

  void clear() {
    std::ranges::fill(slots_, Slot{});
    size_ = 0;
  }

 private:
  struct Slot {
    NameId key{};
    T value{};
  };

  std::size_t wrap(std::size_t index) const { return index & (slots_.size() - 1); }
  std::size_t home(NameId key) const { return wrap(static_cast<std::uint64_t>(key) * goldenStep >> 32U); }

  /// The slot that has the key, or else the free one where it would go.
  std::size_t probe(NameId key) const {
    std::size_t index = home(key);
    while (slots_[index].key != key && slots_[index].key != NameId{}) index = wrap(index + 1);
    return index;
  }

  void grow() {
    const std::vector<Slot> old =
        std::exchange(slots_, std::vector<Slot>(std::max<std::size_t>(16, 2 * slots_.size())));
    for (const Slot& slot : old) {
      if (slot.key != NameId{}) slots_[probe(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace troupe::detail
