#pragma once

#include <troupe/io/save.hpp>

#include "io/collider/collider_format.hpp"
#include "io/document.hpp"
#include "io/files/output_file.hpp"
#include "io/save/long_lists.hpp"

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

/// The content of a world's save, with its long lists empty; their items, while the world stays as it is; and both as
/// one value.
Value saveOutlineOf(const World& world, const WriteCollider& write);
LongLists longListsOf(const World& world, const Value& outline);
Value saveContentOf(const World& world, const WriteCollider& write);

/// The state that content of today's format holds. Throws an InputError if it has faults.
Snapshot stateInSave(const Game& game, const Value& content, const LongLists& lists, Diagnostics& diagnostics,
                     const RestoreOptions& options = {});
/// Reads a file for a world to be restored from, with little memory if it is as Troupe wrote it.
Save openSave(const std::filesystem::path& path, const Game& game, const ReadSaveOptions& options);

/// Brings the content of a save in an earlier format to today's. It throws an InputError for what cannot be brought
/// over, and leaves other faults for the restorer to find.
void migrateSave(Value& content, bool wasEdited, Diagnostics& diagnostics);

/// Checks the format and the checksum, or throws an InputError.
Save saveFromDocument(Document document, const ReadSaveOptions& options);

/// Writes the save with its checksum, but does not commit the file.
void writeSave(const Save& save, const LongLists& lists, OutputFile& file);

}  // namespace troupe::detail
