#pragma once

#include <troupe/state/column_store.hpp>
#include <troupe/state/packing.hpp>
#include <troupe/state/type.hpp>

namespace troupe {

/// Names one array of a class's table, and the type of what it holds.
template <class T>
struct Column {
  constexpr Column(detail::ColumnIndex at) : index(at) {}
  constexpr operator detail::ColumnIndex() const { return index; }

  detail::ColumnIndex index;
};

}  // namespace troupe

namespace troupe::detail {

/// Typed access to a column's arrays. It neither marks nor checks.
template <class T>
class Cells {
 public:
  Cells(const ColumnArrays& column, Lexicon& lexicon)
      : data_(column.data), laneStride_(column.laneStride), lexicon_(&lexicon) {}

  T load(std::size_t row) const {
    if constexpr (Scalar<T>) {
      return reinterpret_cast<const T*>(data_)[row];
    } else if constexpr (Floats<T>) {
      T value;
      load(row, value);
      return value;
    } else {
      return Packing<T>::read(data_ + row * Packing<T>::size, *lexicon_);
    }
  }

  void load(std::size_t row, T& value) const
    requires Floats<T>
  {
    withMembers(value, [&, i = 0U](auto&... members) mutable { ((members = lane(i++)[row]), ...); });
  }

  void store(std::size_t row, const T& value) const {
    if constexpr (Scalar<T>) {
      reinterpret_cast<T*>(data_)[row] = value;
    } else if constexpr (Floats<T>) {
      withMembers(value, [&, i = 0U](const auto&... members) mutable { ((lane(i++)[row] = members), ...); });
    } else {
      // Not in place, since packing can throw half way.
      std::memcpy(data_ + row * Packing<T>::size, packedBytes(value, *lexicon_).data(), Packing<T>::size);
    }
  }

 private:
  float* lane(std::size_t index) const { return reinterpret_cast<float*>(data_ + index * laneStride_); }

  std::byte* data_;
  std::size_t laneStride_;
  Lexicon* lexicon_;
};

/// Columns with their description. Hashing, snapshots and saves know state only as tables.
class Table : public ColumnStore {
 public:
  Table(std::string name, std::vector<Field> fields, Lexicon& lexicon);

  const std::string& name() const { return name_; }
  std::span<const Field> fields() const { return fields_; }
  const Field& field(ColumnIndex index) const { return fields_[static_cast<std::size_t>(index)]; }
  Lexicon& lexicon() const { return *lexicon_; }

  /// Only before the table is used, or added to a State.
  ColumnIndex addField(Field field);
  /// It gets no more. Its fields move to a place that it shares with like tables of other worlds, since they would be
  /// much of a small world's memory. Tables are alike if they are of one `kind`, and were given the same fields.
  void closeFields(const void* kind);

  /// Adds a row in which each field has its initial value.
  Row appendInitial() { return append(initialRow_); }

  /// Gives one field of some rows its initial value again.
  void reset(ColumnIndex index, Rows rows);
  bool isInitial(ColumnIndex index, Row row) const;

  template <class T>
  Cells<T> cells(Column<T> key) const {
    return {column(key), *lexicon_};
  }

  template <Scalar T>
  std::span<const T> array(Column<T> key) const {
    return {reinterpret_cast<const T*>(column(key).data), size()};
  }

  template <class T>
  T get(Column<T> key, Row row) const {
    return cells(key).load(row);
  }

  template <class T>
  void set(Column<T> key, Row row, const std::type_identity_t<T>& value) {
    cells(key).store(row, value);
    mark(key, row);
  }

 private:
  const std::byte* initialOf(ColumnIndex index) const;

  Lexicon* lexicon_;
  std::string name_;
  std::vector<Field> ownFields_;  ///< Until they are closed.
  std::shared_ptr<const std::vector<Field>> sharedFields_;
  std::span<const Field> fields_;
  std::vector<std::byte> initialRow_;
};

}  // namespace troupe::detail
