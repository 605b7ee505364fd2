// What libFuzzer calls. tools/fuzz runs it as: fuzz --READER FOLDER/corpus [libFuzzer's flags]
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "mutation.hpp"
#include "online.hpp"
#include "seeds.hpp"

namespace troupe::fuzz {
namespace {

struct Reader {
  std::string_view flag;
  std::vector<Parts> (*seeds)(const Bench&);
  void (*attempt)(Bench&, const Parts&);
};

constexpr std::array<Reader, 8> readers{{{"--level", levelSeeds, tryLevel},
                                         {"--script", scriptSeeds, tryScript},
                                         {"--save", saveSeeds, trySave},
                                         {"--replay", replaySeeds, tryReplay},
                                         {"--frame", frameSeeds, tryFrames},
                                         {"--snapshot", snapshotSeeds, trySnapshot},
                                         {"--server", serverSeeds, tryServer},
                                         {"--client", clientSeeds, tryClient}}};

const Reader* reader = nullptr;
std::optional<Bench> workbench;

/// The second argument is a corpus, which gets the seeds, or one input to try again. Files are written beside it.
void prepare(std::span<char*> arguments) {
  reader = arguments.size() < 3 ? readers.end() : std::ranges::find(readers, arguments[1], &Reader::flag);
  if (reader == readers.end()) {
    std::vector<std::string_view> flags(readers.size());
    std::ranges::transform(readers, flags.begin(), &Reader::flag);
    fmt::print(stderr, "usage: fuzz {} CORPUS|INPUT [libFuzzer's flags]\n", fmt::join(flags, "|"));
    std::exit(2);
  }
  const std::filesystem::path inputs = std::filesystem::absolute(arguments[2]);
  std::filesystem::create_directories(workbench.emplace(inputs.parent_path() / "scratch").scratch);
  if (!std::filesystem::is_directory(inputs)) return;
  int count = 0;
  for (const Parts& seed : reader->seeds(*workbench)) writeFile(inputs / fmt::format("seed{}", ++count), joined(seed));
}

void attempt(std::string_view input) {
  try {
    reader->attempt(*workbench, split(input));
  } catch (const InputError& refusal) {
    if (refusal.problems().empty()) throw;
  } catch (const StepError&) {  // NOLINT(bugprone-empty-catch): values that are allowed can still lead to a NaN.
  }
}

}  // namespace
}  // namespace troupe::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  troupe::fuzz::prepare({*argv, static_cast<std::size_t>(*argc)});
  return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  troupe::fuzz::attempt({data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize, unsigned seed) {
  std::mt19937 random(seed);
  troupe::fuzz::Parts parts = troupe::fuzz::split({data, size});
  std::string& part = parts[random() % 2 == 0 ? 0 : random() % parts.size()];
  if (random() % 2 == 0 || !troupe::fuzz::mutateValue(part, random)) return LLVMFuzzerMutate(data, size, maxSize);
  return troupe::fuzz::joined(parts).copy(data, maxSize);
}
}
// NOLINTEND(readability-identifier-naming)
