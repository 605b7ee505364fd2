#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <troupe/core/workers.hpp>
#include <vector>

namespace troupe::detail {

using Row = std::uint32_t;

/// The rows from `first` up to, but not including, `end`.
struct Rows {
  Row first = 0;
  Row end = 0;
};

enum class ColumnIndex : std::uint32_t {};

inline constexpr Row blockRows = 1024;

/// For a block, who has not yet seen its latest write: one bit for each MarkReader. An enumeration rather than an
/// integer, so that the compiler knows that marking changes no pointer and no field.
enum class Marks : std::uint64_t { all = UINT64_MAX };

/// A cache that catches up with the writes to one table, block by block. The table hands them out.
enum class MarkReader : std::uint64_t { hash = 1 };

/// What a cache keeps its knowledge by. To one that goes by actors, rows that a removal has only moved are unchanged.
enum class KeptBy { row, actor };

/// One field of every row. A vector has an array, a lane, for each of x, y and z; the other kinds have one lane.
struct ColumnArrays {
  std::byte* data = nullptr;
  std::size_t laneStride = 0;
  Marks* marks = nullptr;            ///< For each block.
  std::uint64_t* digests = nullptr;  ///< For each block.
  std::uint32_t width = 0;           ///< Bytes of one row in one lane.
  std::uint32_t lanes = 1;
  std::uint64_t uniformDigest = 0;  ///< Of a whole block that was seen to have one value throughout.

  std::byte* at(Row row, std::size_t lane = 0) const { return data + lane * laneStride + std::size_t{row} * width; }
};

/// Moves together what is left of an array without the cells at `gaps`, which ascend and are at least one.
void closeGaps(std::byte* cells, std::size_t width, std::span<const Row> gaps, Row size);

/// Dense rows in columns, with a digest and marks for each block of each column. It does not know what the bytes mean.
class ColumnStore {
 public:
  ColumnStore() = default;
  /// Of each column, only `width` and `lanes` are read.
  explicit ColumnStore(std::vector<ColumnArrays> columns) : columns_(std::move(columns)) {}

  Row size() const { return size_; }
  Row blockCount() const { return (size_ + blockRows - 1) / blockRows; }
  Rows block(Row index) const { return {index * blockRows, std::min(size_, (index + 1) * blockRows)}; }
  const ColumnArrays& column(ColumnIndex index) const { return columns_[static_cast<std::size_t>(index)]; }
  /// The bytes of one row over all columns.
  std::size_t rowSize() const;
  /// Whether it has ever had a row. The counter goes up when that becomes true.
  bool wasUsed() const { return wasUsed_; }
  void countUseIn(std::uint32_t& counter) { useCounter_ = &counter; }

  /// Makes room for at least this many rows.
  void reserve(Row rows);
  /// Changes the number of rows. The caller fills new ones.
  void resize(Row rows);
  /// Adds a row from its packed bytes, column after column.
  Row append(std::span<const std::byte> packed);
  /// Removes rows, given in ascending order, and closes the gaps.
  void remove(std::span<const Row> rows, const Workers& workers = {});

  /// Moves the last row to an earlier place, and those from there on one further.
  void moveLastTo(Row row);

  /// Copies one field of one row to or from its packed bytes.
  void read(ColumnIndex index, Row row, std::byte* packed) const;
  void write(ColumnIndex index, Row row, const std::byte* packed);

  void mark(ColumnIndex index, Row row) { anyMarks_ = column(index).marks[row / blockRows] = Marks::all; }
  void mark(ColumnIndex index, Rows rows);
  /// A reader to which all is new. Throws if the table has no bit left for it.
  MarkReader addReader(KeptBy keptBy = KeptBy::row);
  /// Whether anything was written, added or removed since `reader` last asked this. If not, no block has a new mark.
  bool takeAnyMark(MarkReader reader) {
    const auto before = static_cast<std::uint64_t>(anyMarks_);
    anyMarks_ = Marks{before & ~static_cast<std::uint64_t>(reader)};
    return (before & static_cast<std::uint64_t>(reader)) != 0;
  }
  /// Makes the next `takeAnyMark` of this reader true.
  void remind(MarkReader reader) {
    anyMarks_ = Marks{static_cast<std::uint64_t>(anyMarks_) | static_cast<std::uint64_t>(reader)};
  }
  /// Whether any of these columns was written in the block since `reader` last asked.
  bool takeMarks(MarkReader reader, std::span<const ColumnIndex> indices, Row blockIndex);
  /// The same, for any block.
  bool takeMarks(MarkReader reader, std::span<const ColumnIndex> indices);

  /// For a block that was written without a mark: digests it, and marks it for all other readers. Threads may do this
  /// at once to different blocks, so the table's `takeAnyMark` learns of it only from `remindAllButHash`.
  void digestWritten(ColumnIndex index, Row blockIndex);
  void remindAllButHash();
  /// Digests the marked blocks of every column, which `digest` then finds done.
  void digestBlocks(const Workers& workers);
  /// The digest of a whole column. Only marked blocks are read again.
  std::uint64_t digest(ColumnIndex index);
  /// The same, from the bytes alone.
  std::uint64_t digestFromScratch(ColumnIndex index) const;

  /// Becomes equal to a store with the same columns. Blocks with equal digests are neither copied nor marked.
  void copyFrom(const ColumnStore& other);

 protected:
  /// Only before any room has been made.
  void addColumn(const ColumnArrays& column);
  void closeColumns() { columns_.shrink_to_fit(); }

 private:
  struct Free {
    void operator()(std::byte* memory) const;
  };

  void makeRoom(Row rows);
  void markAll(Rows rows);
  void markRemoval(const ColumnArrays& column, std::span<const Row> gaps, bool hasMoved) const;
  static bool isUniform(ColumnArrays& column, Rows rows);

  std::vector<ColumnArrays> columns_;
  Row size_ = 0;
  Row reserved_ = 0;
  int readers_ = 1;
  bool wasUsed_ = false;
  std::uint32_t* useCounter_ = nullptr;
  std::uint64_t readersByActor_ = 0;
  Marks anyMarks_ = Marks::all;
  std::unique_ptr<std::byte, Free> memory_;
  std::vector<Marks> marks_;
  std::vector<std::uint64_t> digests_;
};

}  // namespace troupe::detail
