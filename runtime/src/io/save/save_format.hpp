#pragma once

#include <troupe/io/save.hpp>

#include "io/document.hpp"
#include "io/files/output_file.hpp"

namespace troupe::detail {

inline constexpr int saveFormat = 2;

/// The key under `runtime` of a table of records; empty for a class's table.
inline std::string_view recordsKey(const Table& table) {
  constexpr std::string_view prefix = "runtime.";
  return table.name().starts_with(prefix) ? std::string_view(table.name()).substr(prefix.size()) : "";
}

/// Brings the content of a save in an earlier format to today's. Faults are left for the restorer to find.
void migrateSave(Value& content, bool wasEdited);

/// Checks the format and the checksum, or throws an InputError.
Save saveFromDocument(Document document, const ReadSaveOptions& options);

/// Writes the save with its checksum, but does not commit the file.
void writeSave(const Save& save, OutputFile& file);

}  // namespace troupe::detail
