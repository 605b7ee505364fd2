#include "net/step_commands.hpp"

#include <troupe/io/json.hpp>

#include "actors/refusal.hpp"
#include "core/float_mode.hpp"
#include "intake/packed/packed_commands.hpp"
#include "io/script/command_format.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

enum class StepEntry : std::uint8_t { input, join, leave, other };
constexpr std::uint64_t stepEntryCount = 4;

void appendEntry(std::string& bytes, StepEntry entry, Seat seat = {}) {
  appendCount(bytes, static_cast<std::uint64_t>(seat.index) * stepEntryCount + static_cast<std::uint64_t>(entry));
}

Command commandFromJson(std::string_view json) {
  const StandardFloatMode floatMode;
  Diagnostics diagnostics;
  const auto noLevel = [](const Entry& /*level*/) -> std::shared_ptr<const Level> {
    refuse("a step cannot carry a level");
  };
  std::optional<TimedCommand> timed = commandFromValue(fromJson(std::string(json)), noLevel, diagnostics);
  diagnostics.throwIfAny();
  if (!timed) refuse("a step has something that is no command");
  return std::move(timed->command);
}

template <class TakeCommand, class TakeInput>
void readEntries(std::string_view bytes, TakeCommand takeCommand, TakeInput takeInput) {
  for (ByteReader in(bytes, "a step"); !in.atEnd();) {
    const std::uint64_t head = in.count(maxSeats * stepEntryCount - 1);
    const Seat seat{static_cast<int>(head / stepEntryCount)};
    switch (static_cast<StepEntry>(head % stepEntryCount)) {
      case StepEntry::input: takeInput(seat, in.section()); break;
      case StepEntry::join: takeCommand(command::Join{seat}); break;
      case StepEntry::leave: takeCommand(command::Leave{seat}); break;
      case StepEntry::other: takeCommand(commandFromJson(in.section())); break;
    }
  }
}

}  // namespace

void appendSeatInput(std::string& bytes, Seat seat, std::string_view packedInput) {
  if (packedInput.empty()) return;
  appendEntry(bytes, StepEntry::input, seat);
  appendSection(bytes, packedInput);
}

bool appendCommands(std::string& bytes, const StepInput& input) {
  const StandardFloatMode floatMode;
  for (std::size_t index = 0; index < input.commands.size(); ++index) {
    const Command& command = input.commands[index];
    if (input.refused[index]) continue;
    if (std::holds_alternative<command::LoadLevel>(command)) return false;
    if (const auto* join = std::get_if<command::Join>(&command)) {
      appendEntry(bytes, StepEntry::join, join->seat);
    } else if (const auto* leave = std::get_if<command::Leave>(&command)) {
      appendEntry(bytes, StepEntry::leave, leave->seat);
    } else {
      appendEntry(bytes, StepEntry::other);
      appendSection(bytes, toJson(toValue(Step{1}, command, summaryValue)));
    }
  }
  return input.levels.empty();
}

void submitCommands(World& world, std::string_view bytes) {
  readEntries(
      bytes, [&](Command command) { world.submit(std::move(command)); },
      [&](Seat seat, std::string_view input) { world.submit(seat, input); });
}

void addCommands(Script& script, Step step, std::string_view bytes, const World& world) {
  const InputFormat& format = Internals::of(world).inputs;
  const auto addItem = [&](Seat seat, const InputItem& item) {
    try {
      script.add(step, commandFor(seat, item, format, world.game()));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): every world has refused it too.
    }
  };
  readEntries(
      bytes, [&](Command command) { script.add(step, std::move(command)); },
      [&](Seat seat, std::string_view input) {
        format.forEach(input, [&](const InputItem& item) { addItem(seat, item); });
      });
}

}  // namespace troupe::detail
