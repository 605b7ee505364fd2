#pragma once

#include "readers.hpp"

// The readers of online play, and their seeds.
namespace troupe::fuzz {

/// Its content before compression, whatever its hash.
void trySnapshot(Bench& bench, const Parts& contents);
std::vector<Parts> snapshotSeeds(const Bench& bench);

// Each part is a message to that side: its kind as a letter, and then its content. After any other first byte comes a
// whole packet. Neither side may throw anything, and a server must go on stepping.

void tryServer(Bench& bench, const Parts& messages);
std::vector<Parts> serverSeeds(const Bench& bench);

void tryClient(Bench& bench, const Parts& messages);
std::vector<Parts> clientSeeds(const Bench& bench);

}  // namespace troupe::fuzz
