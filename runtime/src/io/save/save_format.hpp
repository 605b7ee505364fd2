#pragma once

#include <troupe/io/save.hpp>

#include "io/collider/collider_format.hpp"
#include "io/document.hpp"
#include "io/files/output_file.hpp"

namespace troupe::detail {

inline constexpr int saveFormat = 2;

/// The key under `runtime` of a table of records; empty for a table that a save has elsewhere.
inline std::string_view recordsKey(const Table& table) {
  constexpr std::string_view prefix = "runtime.";
  return table.name().starts_with(prefix) ? std::string_view(table.name()).substr(prefix.size()) : "";
}

/// Removes a member from a mapping. Null if there is none.
inline Value takeMember(Value& mapping, std::string_view key) {
  Value taken = std::move(mapping[key]);
  std::erase_if(*mapping.asMap(), [&](const Value::Member& member) { return member.key == key; });
  return taken;
}

Value saveContentOf(const World& world, const WriteCollider& write);

/// Brings the content of a save in an earlier format to today's. It throws an InputError for what cannot be brought
/// over, and leaves other faults for the restorer to find.
void migrateSave(Value& content, bool wasEdited, Diagnostics& diagnostics);

/// Checks the format and the checksum, or throws an InputError.
Save saveFromDocument(Document document, const ReadSaveOptions& options);

/// Writes the save with its checksum, but does not commit the file.
void writeSave(const Save& save, OutputFile& file);

}  // namespace troupe::detail
