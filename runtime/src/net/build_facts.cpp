#include "net/build_facts.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "io/class_description.hpp"
#include "physics/fingerprint.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

constexpr const char* gameName = "the game";
constexpr std::size_t differencesToName = 8;

void eraseDocs(Value& description) {
  if (description.asMap() == nullptr) return;
  std::erase_if(*description.asMap(),
                [](const Value::Member& member) { return member.key == "doc" && member.value.asText() != nullptr; });
  for (Value::Member& member : *description.asMap()) eraseDocs(member.value);
}

std::string digestOfDescription(Value description) {
  eraseDocs(description);
  return hashText(hashOf(toJson(description)));
}

}  // namespace

BuildFacts::BuildFacts(const Game& game)
    : versions_{{gameName, game.name()},
                {"the game's version", std::to_string(game.version())},
                {"the simulation version", std::to_string(simulationVersion)},
                {"the physics build", hashText(physicsFingerprint())}},
      digests_{{"the game file", digestOfDescription(describeGame(game))}} {
  for (const Game::Class& each : game.classes())
    digests_["the class " + each.name] = digestOfDescription(describeClass(each));
  for (const TableDefinition* table : game.tables())
    digests_["the table " + table->name] = hashText(hashOf(toJson(game.data().rowsOf(*table))));
}

BuildFacts::BuildFacts(ByteReader& in) {
  for (Facts* facts : {&versions_, &digests_}) {
    for (std::uint64_t more = in.count(UINT32_MAX); more > 0; --more) {
      const std::string what(in.name());
      (*facts)[what] = in.name();
    }
  }
}

void BuildFacts::appendTo(std::string& bytes) const {
  for (const Facts* facts : {&versions_, &digests_}) {
    appendCount(bytes, facts->size());
    for (const auto& [what, value] : *facts) {
      appendSection(bytes, what);
      appendSection(bytes, value);
    }
  }
}

std::string BuildFacts::differenceOf(const BuildFacts& client) const {
  std::vector<std::string> found;
  for (const auto& [what, own] : versions_) {
    const auto theirs = client.versions_.find(what);
    const std::string other = theirs != client.versions_.end() ? shortened(theirs->second) : "unknown";
    if (theirs != client.versions_.end() && theirs->second == own) continue;
    found.push_back(fmt::format("{} is {} on the server and {} on the client", what, own, other));
    if (what == gameName) return found.back();
  }
  for (const auto& [what, own] : digests_) {
    const auto theirs = client.digests_.find(what);
    if (theirs == client.digests_.end()) {
      found.push_back("the client lacks " + what);
    } else if (theirs->second != own) {
      found.push_back(what + " differs");
    }
  }
  for (const auto& [what, theirs] : client.digests_) {
    if (!digests_.contains(what)) found.push_back("the server lacks " + shortened(what));
  }
  if (const std::size_t all = found.size(); all > differencesToName) {
    found.resize(differencesToName);
    found.push_back(fmt::format("and {} more", all - differencesToName));
  }
  return fmt::to_string(fmt::join(found, "; "));
}

}  // namespace troupe::detail
