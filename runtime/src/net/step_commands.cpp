#include "net/step_commands.hpp"

#include <troupe/io/json.hpp>

#include "actors/refusal.hpp"
#include "intake/packed/packed_commands.hpp"
#include "io/compression.hpp"
#include "io/level/level_format.hpp"
#include "io/level/manifest.hpp"
#include "io/script/command_format.hpp"
#include "platform/float_mode.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

enum class StepEntry : std::uint8_t { input, join, leave, level, other };
constexpr std::uint64_t stepEntryCount = 5;

void appendEntry(std::string& bytes, StepEntry entry, Seat seat = {}) {
  appendCount(bytes, static_cast<std::uint64_t>(seat.index) * stepEntryCount + static_cast<std::uint64_t>(entry));
}

void appendLevel(std::string& bytes, std::string_view name, const Level& level) {
  appendEntry(bytes, StepEntry::level);
  appendSection(bytes, name);
  appendSection(bytes, compressed(toJson(toValue(level, packedValue)), "a level"));
}

std::shared_ptr<const Level> levelFromFrame(std::string_view frame) {
  const StandardFloatMode floatMode;
  Diagnostics diagnostics;
  const auto collider = [&](const Entry& given, const Mention& /*src*/) {
    return packedCollider(given, diagnostics).value_or(Collider{});
  };
  const auto assets = [&](const Entry& list) { return assetsFromValue(list, collider, diagnostics); };
  auto level = std::make_shared<Level>(
      levelFromValue(fromJson(std::string(Decompressed(frame, "a level").bytes())), assets, diagnostics));
  diagnostics.throwIfAny();
  return level;
}

Command commandFromJson(std::string_view json) {
  const StandardFloatMode floatMode;
  Diagnostics diagnostics;
  const auto noLevel = [](const Entry& /*level*/) -> std::shared_ptr<const Level> {
    refuse("a step has a level where none belongs");
  };
  std::optional<TimedCommand> timed = commandFromValue(fromJson(std::string(json)), noLevel, diagnostics);
  diagnostics.throwIfAny();
  if (!timed) refuse("a step has something that is no command");
  return std::move(timed->command);
}

template <class TakeCommand, class TakeInput>
void readEntries(std::string_view bytes, net::NamedLevels& levels, TakeCommand takeCommand, TakeInput takeInput) {
  for (ByteReader in(bytes, "a step"); !in.atEnd();) {
    const std::uint64_t head = in.count(maxSeats * stepEntryCount - 1);
    const Seat seat{static_cast<int>(head / stepEntryCount)};
    switch (static_cast<StepEntry>(head % stepEntryCount)) {
      case StepEntry::input: takeInput(seat, in.section()); break;
      case StepEntry::join: takeCommand(command::Join{seat}); break;
      case StepEntry::leave: takeCommand(command::Leave{seat}); break;
      case StepEntry::level: {
        const std::string name(in.text());
        std::shared_ptr<const Level> level = levelFromFrame(in.section());
        name.empty() ? takeCommand(command::LoadLevel{std::move(level)}) : void(levels[name] = std::move(level));
        break;
      }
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

void appendCommands(std::string& bytes, const StepInput& input) {
  const StandardFloatMode floatMode;
  for (std::size_t index = 0; index < input.commands.size(); ++index) {
    const Command& command = input.commands[index];
    if (input.refused[index]) continue;
    if (const auto* load = std::get_if<command::LoadLevel>(&command)) {
      appendLevel(bytes, {}, *load->level);
    } else if (const auto* join = std::get_if<command::Join>(&command)) {
      appendEntry(bytes, StepEntry::join, join->seat);
    } else if (const auto* leave = std::get_if<command::Leave>(&command)) {
      appendEntry(bytes, StepEntry::leave, leave->seat);
    } else {
      appendEntry(bytes, StepEntry::other);
      appendSection(bytes, toJson(toValue(Step{1}, command, summaryValue)));
    }
  }
  for (const auto& [name, level] : input.levels) appendLevel(bytes, name, *level);
}

LevelProvider providerOf(net::NamedLevels levels) {
  return [levels = std::move(levels)](const std::string& name) {
    return levels.contains(name) ? levels.at(name) : nullptr;
  };
}

void submitCommands(World& world, std::string_view bytes) {
  net::NamedLevels levels;
  readEntries(
      bytes, levels, [&](Command command) { world.submit(std::move(command)); },
      [&](Seat seat, std::string_view input) { world.submit(seat, input); });
  world.setLevelProvider(levels.empty() ? LevelProvider() : providerOf(std::move(levels)));
}

void addCommands(net::Desync& desync, std::string_view bytes, const World& world) {
  Script& script = desync.script;
  const Step step = desync.lastStep = desync.lastStep + 1;
  const InputFormat& format = Internals::of(world).inputs;
  const auto addItem = [&](Seat seat, const InputItem& item) {
    try {
      script.add(step, commandFor(seat, item, format, world.game()));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): every world has refused it too.
    }
  };
  readEntries(
      bytes, desync.levels, [&](Command command) { script.add(step, std::move(command)); },
      [&](Seat seat, std::string_view input) {
        format.forEach(input, [&](const InputItem& item) { addItem(seat, item); });
      });
}

}  // namespace troupe::detail
