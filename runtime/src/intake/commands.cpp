#include "intake/commands.hpp"

#include "actors/refusal.hpp"
#include "core/text.hpp"

namespace troupe::detail {
namespace {

std::string causeOf(const InputError& refusal) {
  const Problem& first = refusal.problems().front();
  return first.file.empty() ? first.message : first.text();
}

}  // namespace

Commands::Commands(State& state, EventLog& events, const CommandTargets& targets)
    : Feature({Phase::commands}),
      events_(&events),
      targets_(targets),
      requests_("runtime.levelRequests", {{"level", Type(Kind::name)}, {"travel", Type(Kind::int64)}},
                state.lexicon()) {
  state.add(requests_);
}

bool Commands::attempt(const Command& command) {
  Location subject;
  try {
    carryOut(command, targets_, subject);
    return true;
  } catch (const InputError& refusal) {
    events_->warn(event::commandFailed, labelOf(subject), "{}: {}", verbs[command.index()], causeOf(refusal));
    return false;
  }
}

void Commands::submit(Seat seat, std::string_view packedInput) {
  appendCount(queuedPacked_, static_cast<std::uint32_t>(seat.index));
  appendSection(queuedPacked_, packedInput);
}

void Commands::attempt(Seat seat, std::string_view packedInput) {
  const auto refusing = [&](auto work) {
    try {
      work();
      return false;
    } catch (const InputError& refusal) {
      events_->warn(event::commandFailed, {}, "the input of seat {}: {}", seat.index, causeOf(refusal));
      return true;
    }
  };
  refusing([&] {
    targets_.players.format.forEach(packedInput, [&](const InputItem& item) {
      const std::size_t before = input_.packed.size();
      appendCount(input_.packed, static_cast<std::uint32_t>(seat.index));
      InputFormat::append(input_.packed, item);  // First, so that it is recorded even if it fails the step.
      if (refusing([&] { targets_.players.apply(seat, item); })) input_.packed.resize(before);
    });
  });
}

void Commands::step(Phase /*phase*/) {
  input_.levels.clear();
  input_.refused.clear();
  input_.commands.swap(queued_);
  queued_.clear();
  input_.packed.clear();
  duePacked_.swap(queuedPacked_);
  queuedPacked_.clear();
  // Requests that these levels make in turn wait for the next step.
  for (Row waiting = requests_.size(); waiting > 0; --waiting) {
    const Request request = requests_[0];
    requests_.erase(0);
    serve(requests_.lexicon().name(request.level), request.purpose);
  }
  for (const Command& command : input_.commands) input_.refused.push_back(!attempt(command));
  for (ByteReader in(duePacked_, "the queue"); !in.atEnd();) {
    const Seat seat{static_cast<int>(in.count(UINT32_MAX))};
    attempt(seat, in.section());
  }
}

/// The game cannot go on as it should without the level, so unlike a command's, its faults fail the step.
void Commands::serve(Name request, Purpose purpose) {
  if (request.empty()) return targets_.levels.unload();
  const std::string name(request.text());
  try {
    const std::shared_ptr<const Level> level = levelProvider ? levelProvider(name) : nullptr;
    if (level == nullptr) refuse("the world's LevelProvider does not have it");
    input_.levels.push_back({name, level});  // First, so that it is recorded even if it fails the step.
    purpose == Purpose::travel ? targets_.levels.travel(*level, name) : targets_.levels.load(*level, name);
  } catch (const InputError& refusal) {
    throw Error(fmt::format("a hook needs the level {}, which cannot be loaded: {}", inQuotes(name), causeOf(refusal)));
  }
}

}  // namespace troupe::detail
