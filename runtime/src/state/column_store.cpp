#include <algorithm>
#include <cstring>
#include <new>
#include <troupe/core/error.hpp>
#include <troupe/platform/compiler.hpp>
#include <troupe/state/column_store.hpp>
#include <utility>

namespace troupe::detail {
namespace {

constexpr std::size_t cacheLine = 64;

/// No multiple of eight cache lines, so that the lanes that a loop walks together do not compete for one cache set.
std::size_t laneBytes(const ColumnArrays& column, Row rows) {
  const std::size_t lines = (std::size_t{rows} * column.width + cacheLine - 1) / cacheLine;
  return (lines % 8 == 0 ? lines + 1 : lines) * cacheLine;
}

/// The usual widths, copied without a call.
void copyCell(std::byte* to, const std::byte* from, std::size_t width) {
  switch (width) {
    case 1: *to = *from; break;
    case 4: std::memcpy(to, from, 4); break;
    case 8: std::memcpy(to, from, 8); break;
    default: std::copy_n(from, width, to);  // A row of empty cells has no address, which memcpy forbids.
  }
}

}  // namespace

void closeGaps(std::byte* cells, std::size_t width, std::span<const Row> gaps, Row size) {
  std::byte* to = cells + gaps.front() * width;
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const Row first = gaps[i] + 1;
    const std::size_t bytes = ((i + 1 < gaps.size() ? gaps[i + 1] : size) - first) * width;
    std::memmove(to, cells + first * width, bytes);
    to += bytes;
  }
}

void ColumnStore::Free::operator()(std::byte* memory) const { operator delete(memory, std::align_val_t{cacheLine}); }

std::size_t ColumnStore::rowSize() const {
  std::size_t bytes = 0;
  for (const ColumnArrays& column : columns_) bytes += std::size_t{column.width} * column.lanes;
  return bytes;
}

void ColumnStore::addColumn(const ColumnArrays& column) {
  if (reserved_ > 0) throw Error("a table that is in use cannot get another column");
  columns_.push_back(column);
}

void ColumnStore::reserve(Row rows) {
  if (rows <= reserved_) return;
  const std::size_t blocks = (rows + blockRows - 1) / blockRows;
  std::size_t bytes = 0;
  for (const ColumnArrays& column : columns_) bytes += laneBytes(column, rows) * column.lanes;
  // Left untouched, so that spare capacity takes address space but no memory.
  decltype(memory_) memory(static_cast<std::byte*>(operator new(bytes, std::align_val_t{cacheLine})));
  std::vector<Marks> marks(blocks * columns_.size(), Marks::all);
  std::vector<std::uint64_t> digests(marks.size());

  ColumnArrays next{.data = memory.get(), .marks = marks.data(), .digests = digests.data()};
  for (ColumnArrays& column : columns_) {
    const ColumnArrays old = column;
    column = {next.data, laneBytes(old, rows), next.marks, next.digests, old.width, old.lanes};
    for (std::size_t lane = 0; lane < column.lanes; ++lane) {
      std::copy_n(old.at(0, lane), std::size_t{size_} * old.width, column.at(0, lane));
    }
    std::copy_n(old.marks, blockCount(), column.marks);
    std::copy_n(old.digests, blockCount(), column.digests);
    next.data += column.laneStride * column.lanes;
    next.marks += blocks;
    next.digests += blocks;
  }
  memory_ = std::move(memory);
  marks_ = std::move(marks);
  digests_ = std::move(digests);
  reserved_ = rows;
}

void ColumnStore::makeRoom(Row rows) {
  if (rows > 0 && !std::exchange(wasUsed_, true) && useCounter_ != nullptr) ++*useCounter_;
  if (rows > reserved_) reserve(std::max(rows, reserved_ + reserved_ / 2));
}

void ColumnStore::resize(Row rows) {
  makeRoom(rows);
  const Rows changed{std::min(rows, size_), std::max(rows, size_)};
  size_ = rows;
  markAll(changed);
}

Row ColumnStore::append(std::span<const std::byte> packed) {
  makeRoom(size_ + 1);
  const Row row = size_++;
  const std::byte* from = packed.data();
  for (const ColumnArrays column : columns_) {
    for (std::size_t lane = 0; lane < column.lanes; ++lane, from += column.width) {
      copyCell(column.at(row, lane), from, column.width);
      prefetch(column.at(std::min(row + 16, reserved_ - 1),
                         lane));  // Spawns come in bursts, and this is never in the cache.
    }
    column.marks[row / blockRows] = Marks::all;
  }
  anyMarks_ = Marks::all;
  return row;
}

void ColumnStore::remove(std::span<const Row> rows, const Workers& workers) {
  if (rows.empty()) return;
  workers.onlyIf(size_ - rows.front() > 8 * blockRows).forEach(columns_.size(), [&](std::size_t index, int /*thread*/) {
    ColumnArrays& column = columns_[index];
    // Most columns of most tables hold one value throughout. Those need neither moving nor hashing again.
    const bool moves = !isUniform(column, {rows.front(), size_});
    for (std::size_t lane = 0; moves && lane < column.lanes; ++lane)
      closeGaps(column.at(0, lane), column.width, rows, size_);
    markRemoval(column, rows, moves);
  });
  size_ -= static_cast<Row>(rows.size());
  anyMarks_ = Marks::all;
}

void ColumnStore::moveLastTo(Row row) {
  for (const ColumnArrays& column : columns_) {
    for (std::size_t lane = 0; lane < column.lanes; ++lane)
      std::rotate(column.at(row, lane), column.at(size_ - 1, lane), column.at(size_, lane));
  }
  markAll({row, size_});
}

void ColumnStore::read(ColumnIndex index, Row row, std::byte* packed) const {
  const ColumnArrays& from = column(index);
  for (std::size_t lane = 0; lane < from.lanes; ++lane) {
    copyCell(packed + lane * from.width, from.at(row, lane), from.width);
  }
}

void ColumnStore::write(ColumnIndex index, Row row, const std::byte* packed) {
  const ColumnArrays to = column(index);
  for (std::size_t lane = 0; lane < to.lanes; ++lane) copyCell(to.at(row, lane), packed + lane * to.width, to.width);
  anyMarks_ = to.marks[row / blockRows] = Marks::all;
}

void ColumnStore::mark(ColumnIndex index, Rows rows) {
  if (rows.first == rows.end) return;
  anyMarks_ = Marks::all;
  Marks* marks = column(index).marks;
  std::fill(marks + rows.first / blockRows, marks + (rows.end - 1) / blockRows + 1, Marks::all);
}

void ColumnStore::markAll(Rows rows) {
  for (std::uint32_t index = 0; index < columns_.size(); ++index) mark(ColumnIndex{index}, rows);
}

}  // namespace troupe::detail
