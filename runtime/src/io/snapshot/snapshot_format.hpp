#pragma once

#include <troupe/io/snapshot_codec.hpp>

// An encoded snapshot is its signature, and then its content as one frame of zstd. The content has:
//
// 1. the digest of the state's layout, and its hash;
// 2. the names that the state holds, and its sets of tags as lists of names;
// 3. for each table the number of its rows, and each lane of each column that is not cosmetic, as it is in memory;
// 4. the room of each class;
// 5. each collider once, with the names of its assets.
namespace troupe::detail {

inline constexpr std::string_view snapshotSignature = "TS\1";

std::string snapshotContentOf(const World& world);

/// Throws an InputError. Fuzzing could never find the right hash, so it has that check left out.
Snapshot snapshotFromContent(const Game& game, std::string_view content, bool checkHash = true);

}  // namespace troupe::detail
