#pragma once

#include "readers.hpp"

// The inputs that fuzzing starts from, made from the scene in this folder and from the repository's other files.
namespace troupe::fuzz {

std::vector<Parts> levelSeeds(const Bench& bench);
std::vector<Parts> scriptSeeds(const Bench& bench);
std::vector<Parts> saveSeeds(const Bench& bench);
std::vector<Parts> replaySeeds(const Bench& bench);
std::vector<Parts> frameSeeds(const Bench& bench);

}  // namespace troupe::fuzz
