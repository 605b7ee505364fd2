#pragma once

#include <filesystem>
#include <troupe/world/world.hpp>

namespace troupe {

/// A whole world as data, by name. A host may edit `content` before it restores or writes it.
struct Save {
  Value content;                                 ///< The state that the file holds.
  std::shared_ptr<const detail::Source> source;  ///< The file that it was read from, if any.
  /// The folder of the levels that hooks ask for, to be given to `levelsInFolder`. `saveOf` knows it if the world's
  /// provider came from that. The file has it as a path from its own folder.
  std::filesystem::path levels;
  /// For the runtime: the state, if it has been restored already. `content` then lacks the lists that are long.
  std::shared_ptr<const Snapshot> state{};
};

/// How to read a save.
struct ReadSaveOptions {
  bool force = false;  ///< Take it even if its checksum says that it was edited or damaged.
};

/// How to restore a save.
struct RestoreOptions {
  /// Leave out data that has nowhere to go in today's definitions, or no longer fits them, rather than refuse the save.
  bool dropUnknown = false;
};

/// The world as it is between steps. Taking it changes nothing.
Save saveOf(const World& world);

/// Makes the world what the save holds, and runs no hook. If it throws an InputError, the world is as it was.
/// Returns what was dropped, if that was asked for.
std::vector<Problem> restore(World& world, const Save& save, const RestoreOptions& options = {});

/// Writes JSON. An existing file is replaced only once the new one is complete. Throws beyond 2 GiB.
void writeSave(const Save& save, const std::filesystem::path& path);

/// Throws an InputError for a file that is not a save, or whose checksum is wrong.
Save readSave(const std::filesystem::path& path, const ReadSaveOptions& options = {});

/// These two do the same without a `Save`, an actor at a time, so they take little memory however large the world is.
/// `loadSave` returns the folder of the save's levels.
void writeSave(const World& world, const std::filesystem::path& path);
std::filesystem::path loadSave(World& world, const std::filesystem::path& path, const ReadSaveOptions& options = {});

}  // namespace troupe
