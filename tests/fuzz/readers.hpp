#pragma once

#include <array>
#include <troupe/io/replay.hpp>

#include "parts.hpp"

namespace troupe::fuzz {

/// What the parts of an input are called, in order, where they are files.
inline constexpr std::array<std::string_view, 3> levelFiles{"level", "assets.yaml", "arch.gltf"};
inline constexpr std::array<std::string_view, 2> scriptFiles{"script", "annex.json"};

/// The game and the scene in this folder, and somewhere to put files.
struct Bench {
  explicit Bench(std::filesystem::path scratchFolder);

  std::filesystem::path scratch;
  std::filesystem::path scene;
  Game game;
  RunStart start;
  Script script;
  // Making a world takes longer than all else, so these serve for every input.
  World world{game};
  World client{game, Role::client};
};

/// Runs a few steps of what was read.
void play(World& world, const Script& script);

// Each gives an input to a reader, and then uses what was read. The reader may refuse it with an InputError, and a step
// may fail with a StepError. Anything else that is thrown is a finding.

void tryLevel(Bench& bench, const Parts& files);
void tryScript(Bench& bench, const Parts& files);
/// Whatever its checksum.
void trySave(Bench& bench, const Parts& files);
/// Each block is its kind as a digit, and then its content, which is packed and given a checksum here. A part that is a
/// whole replay is read as it is.
void tryReplay(Bench& bench, const Parts& blocks);
/// Each is given a checksum here.
void tryFrames(Bench& bench, const Parts& frames);

}  // namespace troupe::fuzz
