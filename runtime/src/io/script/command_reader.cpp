#include "actors/limits.hpp"
#include "core/text.hpp"
#include "io/key_reader.hpp"
#include "io/level/level_format.hpp"
#include "io/script/command_format.hpp"

namespace troupe::detail {
namespace {

/// Reads each kind of key. What is absent or faulty keeps its blank value.
struct CommandKeyReader {
  const KeyReader& read;
  const LevelResolver& resolve;

  template <class Member, class T>
  static void take(Member& member, const std::optional<T>& value) {
    if (value) member = *value;
  }

  void operator()(Key<KeyKind::actor> key, ActorRef& actor) const { actor = read.requiredMention(key.name).text; }
  void operator()(Key<KeyKind::amount> key, auto& amount) const { take(amount, read.amount(key.name)); }
  void operator()(Key<KeyKind::mapping> key, Value& mapping) const { mapping = read.mapping(key.name); }
  void operator()(Key<KeyKind::name> key, std::string& name) const { name = read.mention(key.name).text; }
  void operator()(Key<KeyKind::place> key, auto& place) const { take(place, read.place(key.name)); }
  void operator()(Key<KeyKind::rotation> /*key*/, auto& rotation) const { take(rotation, read.rotation()); }
  void operator()(Key<KeyKind::scale> /*key*/, auto& scale) const { take(scale, read.scale()); }
  void operator()(Key<KeyKind::vec3> key, auto& vector) const { take(vector, read.vector(key.name)); }
  void operator()(Key<KeyKind::word> key, std::string& word) const { word = read.requiredMention(key.name).text; }

  void operator()(Key<KeyKind::level> key, std::shared_ptr<const Level>& level) const {
    if (const auto entry = read.entry(key.name)) level = resolve(*entry);
  }

  void operator()(Key<KeyKind::placedActor> key, LevelActor& actor) const {
    if (const auto entry = read.entry(key.name)) take(actor, actorFromValue(entry->value, read.values().diagnostics()));
  }

  void operator()(Key<KeyKind::seat> key, Seat& seat) const {
    seat.index = static_cast<int>(read.integer(key.name, 0, maxSeats - 1).value_or(0));
  }
};

template <class Typed>
void readKeys(Typed& command, const Entry& entry, const LevelResolver& resolve, Diagnostics& diagnostics) {
  std::vector<std::string_view> required{"step", "do"};
  std::vector<std::string_view> allowed;
  Typed::forEachKey(command, [&]<KeyKind kind>(Key<kind> key, const auto& /*value*/) {
    if (kind == KeyKind::rotation) allowed.emplace_back("yaw");
    (key.required ? required : allowed).push_back(key.name);
  });
  Typed::forEachKey(command, CommandKeyReader{KeyReader(entry, diagnostics, required, allowed), resolve});
}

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
  std::visit([&](auto& typed) { readKeys(typed, named, resolve, diagnostics); }, timed.command);
  return timed;
}

}  // namespace troupe::detail
