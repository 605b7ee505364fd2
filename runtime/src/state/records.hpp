#pragma once

#include <algorithm>
#include <troupe/core/error.hpp>
#include <troupe/state/table.hpp>

namespace troupe::detail {

/// A growing table whose rows are plain structs, for the state that is not one actor's: contacts, links, queues.
/// `T` has no padding, and `members` describes it in order.
template <class T>
class Records : public Table {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Records(std::string name, std::vector<Field> members, Lexicon& lexicon)
      : Table(std::move(name), {{.type = Type::structure(std::move(members))}}, lexicon) {
    if (rowSize() != sizeof(T)) throw Error("the description of " + this->name() + " does not match its struct");
  }

  bool empty() const { return size() == 0; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size(); }
  const T& operator[](Row row) const { return data()[row]; }
  std::span<const T> all() const { return {data(), size()}; }
  Row indexOf(const T* record) const { return static_cast<Row>(record - data()); }

  /// Marks the record as written.
  T& edit(Row row) {
    mark(only, row);
    return data()[row];
  }

  void insert(Row row, T record) {
    resize(size() + 1);
    std::move_backward(data() + row, data() + size() - 1, data() + size());
    data()[row] = std::move(record);
    mark(only, Rows{row, size()});
  }

  void add(T record) { insert(size(), std::move(record)); }
  void erase(Row row) { remove(std::span(&row, 1)); }
  void clear() { resize(0); }

  template <class Predicate>
  void eraseIf(Predicate unwanted) {
    T* const first = std::find_if(data(), data() + size(), unwanted);
    mark(only, Rows{indexOf(first), size()});
    resize(indexOf(std::remove_if(first, data() + size(), unwanted)));
  }

  /// Marks nothing if the records are the same as before.
  void assign(std::span<const T> records) {
    if (records.size() == size() && (empty() || std::memcmp(records.data(), data(), records.size_bytes()) == 0)) return;
    resize(static_cast<Row>(records.size()));
    std::ranges::copy(records, data());
    mark(only, Rows{0, size()});
  }

  /// Whether a record was written since `reader` last asked. Removing the last ones may not count.
  bool written(MarkReader reader) { return takeMarks(reader, std::array{only}); }

 private:
  static constexpr ColumnIndex only{};

  T* data() const { return reinterpret_cast<T*>(column(only).data); }
};

}  // namespace troupe::detail
