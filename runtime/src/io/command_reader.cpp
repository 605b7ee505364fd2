#include "io/command_format.hpp"
#include "io/key_reader.hpp"
#include "io/level_format.hpp"
#include "world/commands.hpp"

namespace troupe::detail {
namespace {

/// Reads one command whose `do` is known.
class CommandReader {
 public:
  CommandReader(const Entry& entry, const LevelResolver& resolve, Diagnostics& diagnostics)
      : entry_(&entry), resolve_(&resolve), diagnostics_(&diagnostics) {}

  void operator()(command::Spawn& command) const {
    if (const auto actor = keys({"step", "do", "actor"}).entry("actor")) {
      command.actor = actorFromValue(actor->value, *diagnostics_).value_or(LevelActor{});
    }
  }

  void operator()(command::Destroy& command) const { command = {actorOf(keys({"step", "do", "actor"}))}; }

  void operator()(command::Teleport& command) const {
    const KeyReader read = keys({"step", "do", "actor", "position"}, {"yaw", "rotation"});
    command = {actorOf(read), read.place("position").value_or(Vec3{}), read.rotation()};
  }

  void operator()(command::SetVelocity& command) const {
    const KeyReader read = keys({"step", "do", "actor", "velocity"});
    command = {actorOf(read), read.vector("velocity").value_or(Vec3{})};
  }

  void operator()(command::SetProps& command) const {
    const KeyReader read = keys({"step", "do", "actor", "props"});
    command = {actorOf(read), read.mapping("props")};
  }

  void operator()(command::Damage& command) const {
    const KeyReader read = keys({"step", "do", "actor", "amount"}, {"type"});
    command = {actorOf(read), read.amount("amount").value_or(0), read.mention("type").text};
  }

  void operator()(command::Signal& command) const {
    const KeyReader read = keys({"step", "do", "actor", "signal"});
    command = {actorOf(read), read.requiredMention("signal").text};
  }

  void operator()(command::Attach& command) const {
    const KeyReader read = keys({"step", "do", "actor", "parent"}, {"offset", "yaw", "rotation", "scale"});
    command = {actorOf(read), read.requiredMention("parent").text, read.place("offset"), read.rotation(), read.scale()};
  }

  void operator()(command::Detach& command) const { command = {actorOf(keys({"step", "do", "actor"}))}; }

  void operator()(command::LoadLevel& command) const {
    if (const auto level = keys({"step", "do", "level"}).entry("level")) command.level = (*resolve_)(*level);
  }

  void operator()(command::UnloadLevel& /*command*/) const { keys({"step", "do"}); }

  void operator()(command::Join& command) const { command = {seatOf(keys({"step", "do", "seat"}))}; }

  void operator()(command::Leave& command) const { command = {seatOf(keys({"step", "do", "seat"}))}; }

  void operator()(command::Input& command) const {
    const KeyReader read = keys({"step", "do", "seat", "set"});
    command = {seatOf(read), read.mapping("set")};
  }

  void operator()(command::Press& command) const {
    const KeyReader read = keys({"step", "do", "seat", "button"});
    command = {seatOf(read), read.requiredMention("button").text};
  }

  void operator()(command::Message& command) const {
    const KeyReader read = keys({"step", "do", "seat", "name"}, {"data"});
    command = {seatOf(read), read.requiredMention("name").text, read.mapping("data")};
  }

  void operator()(command::Elapse& command) const {
    command = {keys({"step", "do", "seconds"}).amount("seconds").value_or(0)};
  }

 private:
  static Seat seatOf(const KeyReader& read) {
    return {static_cast<int>(read.integer("seat", 0, maxSeats - 1).value_or(0))};
  }
  KeyReader keys(ValueReader::Keys required, ValueReader::Keys allowed = {}) const {
    return {*entry_, *diagnostics_, required, allowed};
  }
  static ActorRef actorOf(const KeyReader& read) { return read.requiredMention("actor").text; }

  const Entry* entry_;
  const LevelResolver* resolve_;
  Diagnostics* diagnostics_;
};

/// The alternative with this index, with nothing filled in.
template <std::size_t Index = 0>
Command blankCommand(std::size_t index) {
  if constexpr (Index + 1 < std::variant_size_v<Command>) {
    if (index != Index) return blankCommand<Index + 1>(index);
  }
  return Command(std::in_place_index<Index>);
}

}  // namespace

std::optional<TimedCommand> commandFromValue(const Value& value, const LevelResolver& resolve,
                                             Diagnostics& diagnostics) {
  const ValueReader read(diagnostics);
  const Entry whole{value, "a command"};
  const auto verbEntry = memberOf(whole, "do");
  if (!verbEntry) return read.refuse(whole, R"(a mapping with the keys "step" and "do")");
  const auto verb = read.name(*verbEntry);
  if (!verb) return std::nullopt;
  const auto index = static_cast<std::size_t>(std::ranges::find(verbs, *verb) - verbs.begin());
  if (index == verbs.size()) {
    std::vector<std::string_view> known(verbs.begin(), verbs.end());
    known.emplace_back("expect");
    diagnostics.error(verbEntry->value.origin, "there is no command {}{}", inQuotes(*verb), suggestion(*verb, known));
    return std::nullopt;
  }
  TimedCommand timed{.command = blankCommand(index)};
  if (const auto step = memberOf(whole, "step")) timed.step.value = read.integer(*step, 1, maxStep.value).value_or(1);
  const Entry named{value, *verb};
  std::visit(CommandReader(named, resolve, diagnostics), timed.command);
  return timed;
}

}  // namespace troupe::detail
