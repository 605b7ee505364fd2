#include <troupe/state/table.hpp>

#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

std::vector<ColumnArrays> columnsFor(const std::vector<Field>& fields) {
  std::vector<ColumnArrays> columns;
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
    for (const Named& known : field.type.values) lexicon.intern(known.name);
  }
}

}  // namespace

Table::Table(std::string name, std::vector<Field> fields, Lexicon& lexicon)
    : ColumnStore(columnsFor(fields)),
      lexicon_(&lexicon),
      name_(std::move(name)),
      fields_(std::move(fields)),
      initialRow_(rowSize()) {
  learnNames(fields_, lexicon);
  packInitial(fields_, initialRow_.data(), lexicon);
}

void Table::reset(ColumnIndex index, Rows rows) {
  const std::byte* initial = initialRow_.data();
  for (const Field& earlier : fields().first(static_cast<std::size_t>(index))) initial += earlier.type.size;
  for (Row row = rows.first; row < rows.end; ++row) write(index, row, initial);
}

}  // namespace troupe::detail
