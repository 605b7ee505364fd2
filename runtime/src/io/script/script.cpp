#include <algorithm>
#include <map>
#include <troupe/io/script.hpp>

#include "core/text.hpp"
#include "io/key_reader.hpp"
#include "io/level/level_format.hpp"
#include "io/script/command_format.hpp"
#include "io/script/expectations.hpp"
#include "platform/float_mode.hpp"

namespace troupe {
namespace {

constexpr int scriptFormat = 1;

/// Reads each level once, from beside the script. Its faults become the script's.
detail::LevelResolver levelsBeside(const std::filesystem::path& script, const Game& game,
                                   detail::Diagnostics& diagnostics) {
  return [&game, &diagnostics, folder = script.parent_path(),
          read = std::map<std::filesystem::path, std::shared_ptr<const Level>>()](const detail::Entry& entry) mutable {
    const auto name = detail::ValueReader(diagnostics).name(entry);
    if (!name) return std::shared_ptr<const Level>();
    const auto [known, isNew] = read.try_emplace(folder / *name);
    try {
      if (!isNew) return known->second;
      const detail::Document document = detail::readDocument(known->first);
      known->second = std::make_shared<Level>(levelFromDocument(document, game, detail::Outsiders::assumed));
    } catch (const InputError& error) {
      diagnostics.include(error, entry.value.origin);
    }
    return known->second;
  };
}

/// Says where values are. In the order of the file, that takes one pass over it for them all.
class PlaceFinder {
 public:
  explicit PlaceFinder(const detail::Source& source) : source_(&source) {}

  std::string of(Origin origin) {
    if (origin.offset > source_->text.size()) return source_->path;
    if (origin.offset < offset_) *this = PlaceFinder(*source_);
    const std::string_view passed = std::string_view(source_->text).substr(offset_, origin.offset - offset_);
    const std::size_t lastBreak = passed.rfind('\n');
    line_ += std::ranges::count(passed, '\n');
    column_ =
        (lastBreak == std::string_view::npos ? column_ : 1) + detail::characterCount(passed.substr(lastBreak + 1));
    offset_ = origin.offset;
    return fmt::format("{}:{}:{}", source_->path, line_, column_);
  }

 private:
  const detail::Source* source_;
  std::size_t offset_ = 0;
  std::int64_t line_ = 1;
  std::size_t column_ = 1;
};

/// The props, inputs and messages in commands get their types only when they run, but no type takes NaN.
void requireFinite(const detail::Entry& entry, const detail::ValueReader& read) {
  if (entry.value.asReal() != nullptr) {
    read.number(entry);
  } else if (const Value::List* items = entry.value.asList()) {
    for (std::size_t i = 0; i < items->size(); ++i) requireFinite({(*items)[i], {}, &entry, i}, read);
  } else if (const Value::Map* members = entry.value.asMap()) {
    for (const Value::Member& member : *members) requireFinite({member.value, member.key, &entry}, read);
  }
}

void requireFiniteFields(const Value& command, detail::Diagnostics& diagnostics) {
  for (const std::string_view key : {"props", "set", "data", "fields", "globals", "parts"}) {
    if (const Value* fields = command.find(key)) requireFinite({*fields, key}, detail::ValueReader(diagnostics));
  }
}

}  // namespace

void Script::add(Step step, Command command) {
  commands_.insert(std::ranges::upper_bound(commands_, step, {}, &TimedCommand::step), {step, std::move(command)});
}

void Script::expect(const Value& command, std::string place) {
  detail::Diagnostics diagnostics;
  auto read = expectationFromValue(command, diagnostics);
  diagnostics.throwIfAny();
  read->place = std::move(place);
  expectations_.insert(std::ranges::upper_bound(expectations_, read->step, {}, &Expectation::step), *read);
}

Step Script::lastStep() const {
  return std::max(commands_.empty() ? Step{} : commands_.back().step,
                  expectations_.empty() ? Step{} : expectations_.back().step);
}

void Script::submitNext(World& world) const {
  for (const TimedCommand& timed : std::ranges::equal_range(commands_, world.now() + 1, {}, &TimedCommand::step)) {
    world.submit(timed.command);
  }
}

Script detail::scriptFromDocument(const Document& document, const Game& game) {
  Diagnostics diagnostics(document.source.get());
  KeyReader::requireFormat(document.root, scriptFormat, diagnostics);
  const KeyReader keys({document.root, "a script"}, diagnostics, {"format", "commands"}, {"$schema"});
  keys.mention("$schema");
  const LevelResolver resolve = levelsBeside(document.source->path, game, diagnostics);

  std::vector<TimedCommand> commands;
  std::vector<Expectation> expectations;
  PlaceFinder places(*document.source);
  for (const Value& value : keys.list("commands")) {
    requireFiniteFields(value, diagnostics);
    if (value.find("do") != nullptr && *value.find("do") == Value("expect")) {
      const auto expectation = expectationFromValue(value, diagnostics);
      if (!expectation) continue;
      checkAgainst(game, *expectation, diagnostics);
      expectations.push_back({expectation->step, value, places.of(value.origin)});
      continue;
    }
    auto timed = diagnostics.full() ? std::nullopt : commandFromValue(value, resolve, diagnostics);
    if (!timed) continue;
    const auto* spawn = std::get_if<command::Spawn>(&timed->command);
    if (spawn != nullptr && !spawn->actor.actorClass.text.empty()) {
      checkAgainst(game, {.actors = {spawn->actor}}, Outsiders::assumed, diagnostics);
    }
    commands.push_back(std::move(*timed));
  }
  diagnostics.throwIfAny();

  // Sorted, so that each is added at the end.
  std::ranges::stable_sort(commands, {}, &TimedCommand::step);
  std::ranges::stable_sort(expectations, {}, &Expectation::step);
  Script script;
  for (TimedCommand& timed : commands) script.add(timed.step, std::move(timed.command));
  for (const Expectation& expectation : expectations) script.expect(expectation.command, expectation.place);
  return script;
}

Script readScript(const std::filesystem::path& path, const Game& game) {
  const detail::StandardFloatMode floatMode;
  return scriptFromDocument(detail::readDocument(path), game);
}

}  // namespace troupe
