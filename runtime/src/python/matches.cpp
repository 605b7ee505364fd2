#include "python/matches.hpp"

#include <atomic>
#include <thread>

#include "core/bytes.hpp"
#include "io/script/until.hpp"
#include "platform/system.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

/// No thread outlasts its job, since a process that Python has forked would wait for one that it does not have.
void launchApart(std::function<void()> job) { std::thread(std::move(job)).detach(); }

bool leavesOut(const Matches::Mask& mask, std::size_t index) { return !mask.empty() && mask.at(index) == 0; }

}  // namespace

Matches::Matches(const MatchRules& rules, const std::vector<std::uint64_t>& seeds, int seats,
                 const std::vector<std::string>& until, int threads)
    : seats_(seats),
      until_(untilOf(rules.game, until)),
      workers_(threads != 0 ? threads : std::min(static_cast<int>(usefulThreads()), Workers::maxThreads), launchApart),
      slots_(seeds.size()) {
  if (seeds.empty()) throw Error("a batch needs at least one seed");
  if (seats < 0 || seats > rules.game.seatCount())
    throw Error(fmt::format("seats must be from 0 to the game's {}, not {}", rules.game.seatCount(), seats));
  workers_.forEach(seeds.size(), [&](std::size_t index, int /*thread*/) {
    slots_[index].match = std::make_unique<Match>(rules, seeds[index]);
    join(*slots_[index].match);
  });
  for (const Slot& slot : slots_) worlds_.push_back(&slot.match->world());
}

void Matches::join(Match& match) const {
  for (Seat seat; seat.index < seats_; ++seat.index) match.submit(command::Join{seat});
}

void Matches::restart(const std::vector<std::uint64_t>& seeds, const Mask& mask) {
  workers_.forEach(slots_.size(), [&](std::size_t index, int /*thread*/) {
    if (leavesOut(mask, index)) return;
    Slot& slot = slots_[index];
    slot.ending = slot.error = std::nullopt;
    slot.match->restart(seeds.at(index));
    join(*slot.match);
  });
}

Matches::InputForm Matches::inputForm(const std::string& name) const {
  const InputFormat& format = Internals::of(*worlds_[0]).inputs;
  const Field& input = format.inputs[format.inputNamed(name)];
  if (isButton(input)) return {"bool", {}, 0, 1};
  const Array array = arrayFor(input.type).value();
  if (input.type.kind == Kind::boolean) return {array.dtype, {}, 0, 1};
  if (input.type.kind == Kind::enumeration)
    return {array.dtype, {}, 0, static_cast<float>(input.type.values.size() - 1)};
  return {array.dtype, array.shape, input.type.min.toFloat(), input.type.max.toFloat()};
}

void Matches::submitInputs(std::size_t index, const Columns& inputs) {
  using enum InputItem::Verb;
  const InputFormat& format = Internals::of(*worlds_[index]).inputs;
  const auto seats = static_cast<std::size_t>(seats_);
  std::string packed;
  for (std::size_t seat = 0; seat < seats && !inputs.empty(); ++seat) {
    packed.clear();
    for (const auto& [input, all] : inputs) {
      const std::size_t size = all.size() / (slots_.size() * seats);
      const std::string_view value = all.substr((index * seats + seat) * size, size);
      InputFormat::append(packed, isButton(format.inputs[input]) ? InputItem{value.at(0) != 0 ? hold : release, input}
                                                                 : InputItem{set, input, value});
    }
    slots_[index].match->submit(Seat{static_cast<int>(seat)}, packed);
  }
}

std::vector<std::string> Matches::step(std::int64_t count, const Inputs& inputs, const Mask& mask,
                                       const IsStopped& isStopped) {
  Columns columns;
  for (const auto& [name, all] : inputs) columns.emplace_back(Internals::of(*worlds_[0]).inputs.inputNamed(name), all);
  std::atomic<bool> hasStopped = false;
  const IsStopped ofHelpers = [&] { return hasStopped.load(std::memory_order_relaxed); };
  const IsStopped ofThisThread = [&] { return ofHelpers() || (isStopped() && (hasStopped = true)); };
  const auto stepOne = [&](std::size_t index, int thread) {
    Slot& slot = slots_[index];
    if (slot.ending || slot.error || leavesOut(mask, index)) return;
    try {
      submitInputs(index, columns);
      slot.ending = slot.match->step(count, *until_, thread == 0 ? ofThisThread : ofHelpers);
    } catch (const StepError& error) {
      slot.error = error.what();
      slot.hasJustFailed = true;
    }
    std::ranges::move(slot.match->takeWarnings(), std::back_inserter(slot.warnings));
  };
  // Those that the last call stepped last are still in the cache.
  order_ = order_ == Workers::Order::forward ? Workers::Order::backward : Workers::Order::forward;
  workers_.forEach(slots_.size(), stepOne, order_);

  std::vector<std::string> failures;
  for (std::size_t index = 0; index < slots_.size(); ++index) {
    if (std::exchange(slots_[index].hasJustFailed, false))
      failures.push_back(fmt::format("world {}: {}", index, *slots_[index].error));
  }
  return failures;
}

std::vector<std::string> Matches::takeWarnings() {
  std::vector<std::string> all;
  for (std::size_t index = 0; index < slots_.size(); ++index) {
    for (const std::string& warning : slots_[index].warnings)
      all.push_back(fmt::format("world {}: {}", index, warning));
    slots_[index].warnings.clear();
  }
  return all;
}

template <class Get>
auto Matches::each(Get get) const {
  std::vector<std::decay_t<std::invoke_result_t<Get, const Slot&>>> all;
  all.reserve(slots_.size());
  for (const Slot& slot : slots_) all.push_back(std::invoke(get, slot));
  return all;
}

std::vector<std::string> Matches::hashes() const {
  return each([](const Slot& slot) { return slot.match->hash(); });
}

Array Matches::steps() const {
  Array array{"int64", {slots_.size()}};
  for (const World* world : worlds_) array.bytes.append(bytesOf(world->now()));
  return array;
}

Array Matches::areOver() const {
  Array array{"bool", {slots_.size()}};
  for (const Slot& slot : slots_) array.bytes.push_back(slot.ending || slot.error ? '\1' : '\0');
  return array;
}

std::vector<std::optional<std::string>> Matches::endings() const { return each(&Slot::ending); }
std::vector<std::optional<std::string>> Matches::errors() const { return each(&Slot::error); }

}  // namespace troupe::detail
