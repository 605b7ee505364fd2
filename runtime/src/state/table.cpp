#include <troupe/state/table.hpp>

#include "core/hash.hpp"
#include "core/shared_pool.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

std::vector<ColumnArrays> columnsFor(std::span<const Field> fields) {
  std::vector<ColumnArrays> columns;
  columns.reserve(fields.size());
  for (const Field& field : fields) {
    const std::size_t lanes = field.type.optional ? 1 : std::max<std::size_t>(field.type.floatCount(), 1);
    columns.push_back(
        {.width = static_cast<std::uint32_t>(field.type.size / lanes), .lanes = static_cast<std::uint32_t>(lanes)});
  }
  return columns;
}

void learnNames(std::span<const Field> fields, Lexicon& lexicon) {
  for (const Field& field : fields) {
    learnNames(field.type.members, lexicon);
    if (field.type.kind != Kind::name) continue;
    for (const Named& known : field.type.choices()) lexicon.intern(known.name);
  }
}

}  // namespace

Table::Table(std::string name, std::vector<Field> fields, Lexicon& lexicon)
    : ColumnStore(columnsFor(fields)),
      lexicon_(&lexicon),
      name_(std::move(name)),
      ownFields_(std::move(fields)),
      fields_(ownFields_),
      initialRow_(rowSize()) {
  learnNames(fields_, lexicon);
  packInitial(fields_, initialRow_.data(), lexicon);
}

ColumnIndex Table::addField(Field field) {
  ownFields_.push_back(std::move(field));
  fields_ = ownFields_;
  const std::span added = fields_.last(1);
  addColumn(columnsFor(added).front());
  learnNames(added, *lexicon_);
  initialRow_.resize(rowSize());
  packInitial(added, initialRow_.data() + rowSize() - added.front().type.size, *lexicon_);
  return static_cast<ColumnIndex>(fields_.size() - 1);
}

void Table::closeFields(const void* kind) {
  static SharedPool<std::vector<Field>> pool;
  std::uint64_t digest = mixBits(reinterpret_cast<std::uintptr_t>(kind)) ^ hashOf(initialRow_);
  for (const Field& each : fields_) digest = mixBits(digest) ^ hashOf(each.name);
  sharedFields_ = pool.share(digest, [&] { return std::make_unique<std::vector<Field>>(ownFields_); });
  fields_ = *sharedFields_;
  ownFields_ = std::vector<Field>();
  closeColumns();
}

const std::byte* Table::initialOf(ColumnIndex index) const {
  const std::byte* initial = initialRow_.data();
  for (const Field& earlier : fields().first(static_cast<std::size_t>(index))) initial += earlier.type.size;
  return initial;
}

void Table::reset(ColumnIndex index, Rows rows) {
  const std::byte* initial = initialOf(index);
  for (Row row = rows.first; row < rows.end; ++row) write(index, row, initial);
}

bool Table::isInitial(ColumnIndex index, Row row) const {
  const ColumnArrays& arrays = column(index);
  for (std::size_t lane = 0; lane < arrays.lanes; ++lane) {
    if (std::memcmp(arrays.at(row, lane), initialOf(index) + lane * arrays.width, arrays.width) != 0) return false;
  }
  return true;
}

}  // namespace troupe::detail
