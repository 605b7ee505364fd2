#include "net/client/predictor.hpp"

#include <cmath>
#include <troupe/io/snapshot_codec.hpp>

#include "actors/refusal.hpp"

namespace troupe::detail {
namespace {

/// Of the time of one step, a whole rollback and a new step may take this share.
constexpr double shareForPrediction = 0.75;
/// The longest that one call spends on catching up.
constexpr double catchUpSeconds = 0.05;
/// If catching up would take longer than this, the state is the quicker way.
constexpr double hopelessSeconds = 1;

Snapshot copyOf(const Snapshot& snapshot, const Game& game) {
  World world(game, Role::authority);
  world.restore(snapshot);
  Snapshot copy;
  world.snapshot(copy);
  return copy;
}

}  // namespace

std::int64_t Predictor::reach() const {
  if (!client_.seat) return 0;
  const double rate = client_.world.stepRate();
  const double wanted = client_.options.maxPrediction * rate;
  const double affordable = stepSeconds_ > 0 ? shareForPrediction / rate / stepSeconds_ - 1 : wanted;
  return static_cast<std::int64_t>(std::max(std::min(wanted, affordable), 0.0));
}

std::optional<Step> Predictor::needsState() const {
  if (divergence_) return divergence_->step;
  const auto behind = static_cast<double>(known() - client_.world.now());
  const bool isHopeless = behind * std::min(stepSeconds_, 1.0 / client_.world.stepRate()) > hopelessSeconds;
  return isHopeless ? std::optional(Step{}) : std::nullopt;
}

void Predictor::takeStep(Step taken, std::string_view bytes) {
  ByteReader in(bytes, "a step");
  const auto hash = in.raw<ShortHash>();
  told_.push_back({std::string(in.rest()), hash, taken});
}

void Predictor::takeState(Step step, Step taken, std::string_view bytes) {
  World& world = client_.world;
  Snapshot state = decodeSnapshot(world.game(), bytes);
  if (hasState_) advanceTo(known());  // For their cues, and so that a desync can be compared.
  std::optional<net::Desync> desync;
  if (divergence_ && client_.options.onDesync)
    desync = divergence_->report(world.game(), confirmed_ == step ? &atConfirmed_ : nullptr, state);

  divergence_.reset();
  told_.clear();
  confirmed_ = step;
  client_.pending.dropUpTo(taken);
  const Step shown = world.now();
  const auto adopt = [&] {
    world.restore(state);
    if (world.now() != step) refuse("the state for step {} is of another", step.value);
    std::swap(atConfirmed_, state);
    announce(world.hash());
  };
  // By way of the last step that was confirmed, so that the cues of all guesses are put in doubt.
  std::exchange(hasState_, true) ? rollBackAndRerun(std::min(shown, step + reach()), adopt) : adopt();
  if (client_.options.onStep) client_.options.onStep();
  if (desync) client_.options.onDesync(*desync);
}

void Predictor::advanceTo(Step step) {
  acceptRightGuesses();
  if (!guesses_.empty() && !told_.empty()) {
    ++client_.stats.rollbacks;
    rollBackAndRerun(client_.world.now());
  }
  const double deadline = client_.transport.now() + catchUpSeconds;
  while (client_.world.now() < step && takeNext(false)) {
    if (client_.options.onStep) client_.options.onStep();
    if (client_.transport.now() > deadline) return;
  }
}

bool Predictor::finish() {
  advanceTo(known());
  if (!told_.empty() && !isStuck()) return false;
  if (guesses_.empty()) return true;
  rollBackAndRerun(confirmed_);
  if (client_.options.onStep) client_.options.onStep();
  return true;
}

void Predictor::acceptRightGuesses() {
  for (; !guesses_.empty() && !told_.empty() && guesses_.front().commands == told_.front().commands; dropGuess()) {
    confirm(guesses_.front().hash);
    std::swap(atConfirmed_, guesses_.front().after);
  }
}

void Predictor::dropGuess() {
  spare_.push_back(std::move(guesses_.front()));
  guesses_.pop_front();
}

void Predictor::rollBackAndRerun(Step upTo, const std::function<void()>& first) {
  while (!guesses_.empty()) dropGuess();
  cannotGuess_ = false;
  client_.world.rollBack(atConfirmed_, [&] {
    if (first) first();
    while (client_.world.now() < upTo && takeNext(true)) ++client_.stats.rerunSteps;
  });
}

/// Returns false if it could not.
bool Predictor::takeNext(bool isRerun) {
  if (isStuck()) return false;
  const double start = client_.transport.now();
  const bool isTaken = told_.empty() || !guesses_.empty() ? takeGuessed(isRerun) : takeTold(isRerun);
  if (isTaken) stepSeconds_ = std::lerp(stepSeconds_, client_.transport.now() - start, 0.05);
  return isTaken;
}

bool Predictor::takeTold(bool isRerun) {
  if (std::optional<std::string> failure = run(told_.front().commands, isRerun)) {
    if (!divergence_) diverge();
    divergence_->commands.push_back(told_.front().commands);
    divergence_->failure = std::move(*failure);
    return false;
  }
  cannotGuess_ = false;
  confirm(client_.world.hash());
  client_.world.snapshot(atConfirmed_);
  return true;
}

bool Predictor::takeGuessed(bool isRerun) {
  if (cannotGuess_ || !client_.seat) return false;
  if (spare_.empty()) spare_.emplace_back();
  Guess& guess = spare_.back();

  const InputQueue& pending = client_.pending;
  guess.taken = guesses_.empty() ? Step{} : guesses_.back().taken;
  input_.clear();
  const std::size_t next = pending.take(pending.positionAfter(guess.taken), client_.world.now() + 1, input_);
  if (next > 0) guess.taken = pending.stepAt(next - 1);
  guess.commands.clear();
  appendSeatInput(guess.commands, *client_.seat, input_);

  cannotGuess_ = run(guess.commands, isRerun).has_value();
  if (cannotGuess_) return false;
  guess.hash = client_.world.hash();
  client_.world.snapshot(guess.after);
  guesses_.push_back(std::move(guess));
  spare_.pop_back();
  return true;
}

/// If the step fails, this undoes it and returns why.
std::optional<std::string> Predictor::run(std::string_view commands, bool isRerun) {
  World& world = client_.world;
  try {
    submitCommands(world, commands);
    isRerun ? world.rerunStep() : world.step();
    return std::nullopt;
  } catch (const StepError& failure) {
    const Snapshot& before = guesses_.empty() ? atConfirmed_ : guesses_.back().after;
    isRerun ? world.restore(before) : world.rollBack(before, [] {});
    return failure.what();
  }
}

/// Takes the first step that was told, which gave this hash here. The caller brings `atConfirmed_` up to date.
void Predictor::confirm(std::uint64_t hash) {
  Told& told = told_.front();
  if (!divergence_ && static_cast<ShortHash>(hash) != told.hash) diverge();
  confirmed_ = confirmed_ + 1;
  client_.pending.dropUpTo(told.taken);
  divergence_ ? divergence_->commands.push_back(std::move(told.commands)) : announce(hash);
  told_.pop_front();
}

void Predictor::diverge() {
  ++client_.stats.desyncs;
  divergence_.emplace(Divergence{.step = confirmed_ + 1, .before = copyOf(atConfirmed_, client_.world.game())});
}

void Predictor::announce(std::uint64_t hash) {
  if (confirmed_ <= announced_) return;
  announced_ = confirmed_;
  if (client_.options.onConfirmed) client_.options.onConfirmed(confirmed_, hash);
}

}  // namespace troupe::detail
