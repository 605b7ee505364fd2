// What a ColumnStore does with its marks: readers, digests, and copies of only the blocks that differ.
#include <algorithm>
#include <cstring>
#include <limits>
#include <troupe/core/error.hpp>
#include <troupe/state/column_store.hpp>
#include <utility>

#include "core/hash.hpp"
#include "state/block_digest.hpp"

namespace troupe::detail {
namespace {

bool has(Marks marks, MarkReader reader) {
  return (static_cast<std::uint64_t>(marks) & static_cast<std::uint64_t>(reader)) != 0;
}

Marks without(Marks marks, MarkReader reader) {
  return static_cast<Marks>(static_cast<std::uint64_t>(marks) & ~static_cast<std::uint64_t>(reader));
}

/// Marks for every reader, but for the hash only if these have one.
Marks allButHashAsIn(Marks marks) {
  return has(marks, MarkReader::hash) ? Marks::all : without(Marks::all, MarkReader::hash);
}

bool take(Marks& marks, MarkReader reader) {
  if (!has(marks, reader)) return false;
  marks = without(marks, reader);
  return true;
}

std::size_t sizeOfRows(const ColumnArrays& column, Rows rows) {
  return std::size_t{rows.end - rows.first} * column.width;
}

std::uint64_t digestOfBlocks(std::span<const std::uint64_t> digests) {
  return digests.size() == 1 ? digests[0] : hashOf(digests);
}

bool knownEqual(const ColumnArrays& a, const ColumnArrays& b, Row block) {
  return !has(a.marks[block], MarkReader::hash) && !has(b.marks[block], MarkReader::hash) &&
         a.digests[block] == b.digests[block];
}

void copyBlock(const ColumnArrays& to, const ColumnArrays& from, Rows rows) {
  const Row block = rows.first / blockRows;
  for (std::size_t lane = 0; lane < to.lanes; ++lane) {
    std::memcpy(to.at(rows.first, lane), from.at(rows.first, lane), sizeOfRows(to, rows));
  }
  to.digests[block] = from.digests[block];
  to.marks[block] = allButHashAsIn(from.marks[block]);
}

}  // namespace

MarkReader ColumnStore::addReader(KeptBy keptBy) {
  if (readers_ == std::numeric_limits<std::uint64_t>::digits) throw Error("too many caches follow one table");
  const std::uint64_t bit = std::uint64_t{1} << readers_++;
  if (keptBy == KeptBy::actor) readersByActor_ |= bit;
  return MarkReader{bit};
}

bool ColumnStore::takeMarks(MarkReader reader, std::span<const ColumnIndex> indices, Row blockIndex) {
  bool any = false;
  for (const ColumnIndex index : indices) any |= take(column(index).marks[blockIndex], reader);
  return any;
}

bool ColumnStore::takeMarks(MarkReader reader, std::span<const ColumnIndex> indices) {
  bool any = false;
  for (Row index = 0; index < blockCount(); ++index) any |= takeMarks(reader, indices, index);
  return any;
}

void ColumnStore::digestWritten(ColumnIndex index, Row blockIndex) {
  const ColumnArrays& arrays = column(index);
  arrays.digests[blockIndex] = digestOfRows(arrays, block(blockIndex));
  arrays.marks[blockIndex] = without(Marks::all, MarkReader::hash);
}

void ColumnStore::remindAllButHash() { anyMarks_ = allButHashAsIn(anyMarks_); }

void ColumnStore::digestBlocks(const Workers& workers) {
  workers.forEach(blockCount(), [&](std::size_t index, int /*thread*/) {
    const auto i = static_cast<Row>(index);
    for (const ColumnArrays& arrays : columns_) {
      if (take(arrays.marks[i], MarkReader::hash)) arrays.digests[i] = digestOfRows(arrays, block(i));
    }
  });
}

std::uint64_t ColumnStore::digest(ColumnIndex index) {
  const ColumnArrays& arrays = column(index);
  for (Row i = 0; i < blockCount(); ++i) {
    if (take(arrays.marks[i], MarkReader::hash)) arrays.digests[i] = digestOfRows(arrays, block(i));
  }
  return digestOfBlocks({arrays.digests, blockCount()});
}

std::uint64_t ColumnStore::digestFromScratch(ColumnIndex index) const {
  const ColumnArrays& arrays = column(index);
  std::vector<std::uint64_t> digests(blockCount());
  for (Row i = 0; i < blockCount(); ++i) digests[i] = digestOfRows(arrays, block(i));
  return digestOfBlocks(digests);
}

/// From the start of the first row's block. A whole block whose digest is known to be that of one value is not read.
bool ColumnStore::isUniform(ColumnArrays& column, Rows rows) {
  const Row start = rows.first / blockRows * blockRows;
  bool hasModel = false;
  for (Row index = start / blockRows; index * blockRows < rows.end && column.width > 0; ++index) {
    const Rows part{index * blockRows, std::min(rows.end, (index + 1) * blockRows)};
    const bool isDigested = part.end - part.first == blockRows && !has(column.marks[index], MarkReader::hash);
    const bool isKnown = isDigested && column.digests[index] == column.uniformDigest;
    if (isKnown && std::exchange(hasModel, true)) continue;
    for (std::size_t lane = 0; lane < column.lanes; ++lane) {
      const std::byte* first = column.at(part.first, lane);
      if (std::memcmp(first, column.at(start, lane), column.width) != 0) return false;
      if (!isKnown && std::memcmp(first, first + column.width, sizeOfRows(column, part) - column.width) != 0)
        return false;
    }
    if (isDigested) column.uniformDigest = column.digests[index];
  }
  return true;
}

/// Before the size changes.
void ColumnStore::markRemoval(const ColumnArrays& column, std::span<const Row> gaps, bool hasMoved) const {
  const Row left = size_ - static_cast<Row>(gaps.size());
  Row shift = 0;  // How far the block's last row has come.
  for (Row index = gaps.front() / blockRows; index * blockRows < left; ++index) {
    const Row end = std::min(left, (index + 1) * blockRows);
    while (shift < gaps.size() && gaps[shift] < end + shift) ++shift;
    // What was unseen of a row's writes comes along with the row.
    auto marks = static_cast<std::uint64_t>(column.marks[index]);
    for (Row from = index + 1; from * blockRows < end + shift; ++from)
      marks |= static_cast<std::uint64_t>(without(column.marks[from], MarkReader::hash));
    column.marks[index] = Marks{hasMoved || end % blockRows != 0 ? marks | ~readersByActor_ : marks};
  }
}

void ColumnStore::copyFrom(const ColumnStore& other) {
  if (columns_.empty()) {
    for (const ColumnArrays& from : other.columns_) columns_.push_back({.width = from.width, .lanes = from.lanes});
  }
  resize(other.size_);
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    for (Row i = 0; i < blockCount(); ++i) {
      if (!knownEqual(columns_[index], other.columns_[index], i)) {
        copyBlock(columns_[index], other.columns_[index], block(i));
        anyMarks_ = Marks::all;
      }
    }
  }
}

}  // namespace troupe::detail
