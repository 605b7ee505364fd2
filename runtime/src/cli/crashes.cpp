#include <mutex>
#include <troupe/cli/tool.hpp>

#include "platform/system.hpp"
#include "world/debugging.hpp"

namespace troupe {
namespace {

std::string_view wordsOfCrash(std::span<char> room) {
  const std::size_t start = std::string_view("error: the game crashed in ").copy(room.data(), room.size());
  const std::string_view place = detail::describeRunningHook(room.subspan(start, room.size() - start - 1));
  room[start + place.size()] = '\n';
  return {room.data(), place.empty() ? 0 : start + place.size() + 1};
}

}  // namespace

void nameCrashes() {
  static std::once_flag once;
  std::call_once(once, detail::catchCrashes, wordsOfCrash);
}

}  // namespace troupe
