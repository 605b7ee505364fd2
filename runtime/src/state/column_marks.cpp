// What a ColumnStore does with its marks: readers, digests, and copies of only the blocks that differ.
#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>
#include <troupe/core/error.hpp>
#include <troupe/state/column_store.hpp>

#include "core/hash.hpp"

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

void digestBlock(const ColumnArrays& column, Rows rows, std::uint64_t* digests) {
  for (std::size_t lane = 0; lane < column.lanes; ++lane) {
    digests[lane] = hashBytes(column.at(rows.first, lane), sizeOfRows(column, rows));
  }
}

std::span<std::uint64_t> digestsOf(const ColumnArrays& column, Row block) {
  return {column.digests + std::size_t{block} * column.lanes, column.lanes};
}

bool knownEqual(const ColumnArrays& a, const ColumnArrays& b, Row block) {
  return !has(a.marks[block], MarkReader::hash) && !has(b.marks[block], MarkReader::hash) &&
         std::ranges::equal(digestsOf(a, block), digestsOf(b, block));
}

void copyBlock(const ColumnArrays& to, const ColumnArrays& from, Rows rows) {
  const Row block = rows.first / blockRows;
  for (std::size_t lane = 0; lane < to.lanes; ++lane) {
    std::memcpy(to.at(rows.first, lane), from.at(rows.first, lane), sizeOfRows(to, rows));
  }
  std::ranges::copy(digestsOf(from, block), digestsOf(to, block).begin());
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
  digestBlock(arrays, block(blockIndex), digestsOf(arrays, blockIndex).data());
  arrays.marks[blockIndex] = without(Marks::all, MarkReader::hash);
}

void ColumnStore::remindAllButHash() { anyMarks_ = allButHashAsIn(anyMarks_); }

void ColumnStore::digestBlocks(const Workers& workers) {
  workers.forEach(blockCount(), [&](std::size_t index, int /*thread*/) {
    const auto i = static_cast<Row>(index);
    for (const ColumnArrays& arrays : columns_) {
      if (take(arrays.marks[i], MarkReader::hash)) digestBlock(arrays, block(i), digestsOf(arrays, i).data());
    }
  });
}

std::uint64_t ColumnStore::digest(ColumnIndex index) {
  const ColumnArrays& arrays = column(index);
  for (Row i = 0; i < blockCount(); ++i) {
    if (take(arrays.marks[i], MarkReader::hash)) digestBlock(arrays, block(i), digestsOf(arrays, i).data());
  }
  return hashOf(std::span(arrays.digests, std::size_t{blockCount()} * arrays.lanes));
}

std::uint64_t ColumnStore::digestFromScratch(ColumnIndex index) const {
  const ColumnArrays& arrays = column(index);
  std::vector<std::uint64_t> digests(std::size_t{blockCount()} * arrays.lanes);
  for (Row i = 0; i < blockCount(); ++i) digestBlock(arrays, block(i), &digests[std::size_t{i} * arrays.lanes]);
  return hashOf(digests);
}

/// Of the whole blocks whose digests are current, only the first is read.
bool ColumnStore::isUniform(const ColumnArrays& column, Rows rows) {
  std::optional<Row> model;
  for (Row index = rows.first / blockRows; index * blockRows < rows.end; ++index) {
    const Rows part{std::max(rows.first, index * blockRows), std::min(rows.end, (index + 1) * blockRows)};
    const bool isDigested = part.end - part.first == blockRows && !has(column.marks[index], MarkReader::hash);
    if (isDigested && model) {
      if (!std::ranges::equal(digestsOf(column, index), digestsOf(column, *model))) return false;
      continue;
    }
    for (std::size_t lane = 0; lane < column.lanes && column.width > 0; ++lane) {
      const std::byte* first = column.at(part.first, lane);
      if (std::memcmp(first, column.at(rows.first, lane), column.width) != 0) return false;
      if (std::memcmp(first, first + column.width, sizeOfRows(column, part) - column.width) != 0) return false;
    }
    if (isDigested) model = index;
  }
  return true;
}

/// Before the size changes.
void ColumnStore::markRemoval(const ColumnArrays& column, std::span<const Row> gaps, bool hasMoved) const {
  const Row left = size_ - static_cast<Row>(gaps.size());
  auto gap = gaps.begin();
  for (Row index = gaps.front() / blockRows; index * blockRows < left; ++index) {
    // What was unseen of a row's writes comes along with the row.
    const Row end = std::min(left, (index + 1) * blockRows);
    while (gap != gaps.end() && *gap < end + (gap - gaps.begin())) ++gap;
    auto marks = static_cast<std::uint64_t>(column.marks[index]);
    for (Row from = index + 1; from * blockRows < end + (gap - gaps.begin()); ++from)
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
