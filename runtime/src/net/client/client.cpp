#include <random>
#include <troupe/net/client.hpp>

#include "actors/limits.hpp"
#include "net/client/frame_playback.hpp"
#include "net/client/input_clock.hpp"
#include "net/client/own_input.hpp"
#include "net/client/playout.hpp"
#include "net/client/predictor.hpp"
#include "net/client/uplink.hpp"

namespace troupe::detail {

class MatchClient {
  using Status = net::Client::Status;

 public:
  MatchClient(const Game& game, net::Transport& transport, net::ClientOptions options)
      : world(game, game.settings().sendsFrames ? Role::client : Role::solo),
        input(world),
        clock(game.stepRate()),
        transport_(&transport),
        options_(std::move(options)),
        uplink_(game, transport, options_),
        playout_(game.stepRate()),
        updatedAt_(transport.now()) {
    const ClientParts parts{world, transport, options_, stats, input.pending, seat};
    if (game.settings().sendsFrames) {
      playback_ = std::make_unique<FramePlayback>(parts);
    } else {
      playback_ = std::make_unique<Predictor>(parts);
    }
  }

  void update() {
    if (status >= Status::ended) return;
    const double now = transport_->now();
    const double seconds = now - std::exchange(updatedAt_, now);
    input.gather();
    try {
      if (!ending_) listen(seconds);
      if (!ending_) play(seconds);
      if (ending_ && (*ending_ != Status::ended || playback_->finish())) status = *ending_;
    } catch (const InputError& refusal) {
      status = Status::lost;
      reason = "the server has sent what makes no sense: " + refusal.problems().front().message;
    }
  }

  void leave() {
    if (status >= Status::ended) return;
    input.tick();
    const bool canSend = seat && uplink_.progress.isReady && status == Status::playing;
    for (Step step = clock.latest() + 1; canSend && input.hasWaiting() && step <= clock.latest() + maxLastInputs;
         step = step + 1)
      uplink_.sendInput(step, input.seal(step));
    uplink_.sayGoodbye(true);
    status = Status::ended;
  }

  World world;
  OwnInput input;
  InputClock clock;
  std::optional<Seat> seat;
  Status status = Status::connecting;
  std::string reason;
  net::ClientStats stats;

 private:
  static constexpr double firstAnswerSeconds = 10;
  static constexpr std::int64_t maxLastInputs = 4;
  /// After a longer hitch, steps are passed over rather than each given an input.
  static constexpr double maxHitchSeconds = 0.15;

  void listen(double seconds) {
    uplink_.pass(seconds);
    while (!ending_) {
      std::optional<Channel::Message> message = uplink_.receive();
      if (!message) break;
      take(message->kind, message->content);
    }
    if (const double patience = status == Status::connecting ? firstAnswerSeconds : keepSeatSeconds;
        uplink_.silence() > patience) {
      ending_ = Status::lost;
      reason = fmt::format("the server has not answered for {} s", patience);
    }
  }

  void take(MessageKind kind, ByteReader& in) {
    Uplink::Progress& progress = uplink_.progress;
    if (kind == MessageKind::end) return takeEnd(in);
    in.require((kind == MessageKind::welcome) != progress.isWelcome, "it is out of turn");
    if (kind == MessageKind::welcome) return takeWelcome(in);
    if (kind == MessageKind::state) return takeState(in);
    in.require(progress.hasState, "it is out of turn");
    if (kind == MessageKind::step) {
      const Step taken = stepBefore(playback_->known() + 1, in);
      playback_->takeStep(taken, in.rest());
      status = Status::playing;
    } else {
      in.require(kind == MessageKind::timing, "it is of no kind that a server sends");
      const Step first = stepIn(in);
      const double worst = in.raw<std::int16_t>() / 1000.0;
      clock.report(first, worst, in.raw<std::int16_t>() / 1000.0);
    }
  }

  static Step stepIn(ByteReader& in) { return {static_cast<std::int64_t>(in.count(maxStep.value))}; }
  static Step stepBefore(Step step, ByteReader& lag) { return step - static_cast<std::int64_t>(lag.count(step.value)); }

  void takeWelcome(ByteReader& in) {
    const auto number = static_cast<int>(in.count(world.game().seatCount()));
    seat = number > 0 ? std::optional(Seat{number - 1}) : std::nullopt;
    const Step latestInput = stepIn(in);
    clock.startAfter(latestInput);
    uplink_.holder = in.count(UINT32_MAX);
    // A seat that has had none may be another than before, whose inputs are not for it.
    if (latestInput == Step{}) input.pending.dropUpTo(maxStep);
    uplink_.progress.isWelcome = true;
  }

  void takeState(ByteReader& in) {
    const Step step = stepIn(in);
    const Step taken = stepBefore(step, in);
    playback_->takeState(step, taken, in.rest());
    input.restate();
    ++stats.states;
    uplink_.progress.hasState = true;
    uplink_.progress.hasAskedForState = false;
    if (status == Status::connecting) status = Status::waiting;
  }

  void takeEnd(ByteReader& in) {
    constexpr std::array statuses{Status::ended, Status::refused, Status::failed};  // By Farewell.
    constexpr std::size_t maxReasonBytes = 2000;
    ending_ = statuses[in.count(statuses.size() - 1)];
    reason = asValidUtf8(in.rest().substr(0, maxReasonBytes));
    std::ranges::replace_if(reason, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    uplink_.sayGoodbye(false);
  }

  void play(double seconds) {
    const Uplink::Progress& progress = uplink_.progress;
    if (progress.hasState && !progress.isReady && (!options_.isReady || options_.isReady()))
      uplink_.sendReady(input.pending);
    isSeated_ = seat && (isSeated_ || progress.isReady);

    const std::int64_t ticks = status == Status::playing ? clock.advance(seconds) : 0;
    const std::int64_t inputSteps = isSeated_ ? sendInputs(ticks) : 0;
    uplink_.flush(inputSteps > 0);
    if (ticks > 0) show(std::max(ticks, inputSteps));
    if (const std::optional<Step> desync = playback_->needsState(); desync && progress.hasState)
      uplink_.askForState(*desync);
  }

  /// Returns by how many steps the input has gone on.
  std::int64_t sendInputs(std::int64_t ticks) {
    const Step before = clock.latest();
    const auto most = 1 + static_cast<std::int64_t>(maxHitchSeconds * world.stepRate());
    if (ticks > most) clock.skip(ticks - most);
    for (ticks = std::min(ticks, most); ticks > 0; --ticks) {
      const std::optional<Step> step = clock.tick(playback_->known(), uplink_.roundTrip());
      if (step && options_.onInput) options_.onInput(*step);
      input.tick();
      if (!step) continue;
      const std::string_view bytes = input.seal(*step);
      if (uplink_.progress.isReady) uplink_.sendInput(*step, bytes);
    }
    return clock.latest() - before;
  }

  void show(std::int64_t ticks) {
    const Step known = playback_->known();
    const Step furthest = isSeated_ ? std::clamp(clock.latest(), known, known + playback_->reach()) : known;
    playback_->advanceTo(world.now() + playout_.stepsFor(ticks, furthest - world.now()));
    stats.prediction = std::max<std::int64_t>(world.now() - known, 0);
    stats.inputDelay = isSeated_ ? std::max<std::int64_t>(clock.latest() - world.now(), 0) : 0;
    stats.roundTrip = uplink_.roundTrip();
  }

  net::Transport* transport_;
  net::ClientOptions options_;
  Uplink uplink_;
  Playout playout_;
  std::unique_ptr<Playback> playback_;
  double updatedAt_;
  bool isSeated_ = false;         ///< It has a seat, and has been ready to play it.
  std::optional<Status> ending_;  ///< What the status becomes once the last steps are shown.
};

}  // namespace troupe::detail

namespace troupe::net {

std::string newTicket() {
  std::random_device source;
  std::string ticket;
  while (ticket.size() < detail::ticketLength) ticket += fmt::format("{:08x}", static_cast<std::uint32_t>(source()));
  return ticket;
}

Client::Client(const Game& game, Transport& transport, ClientOptions options)
    : match_(std::make_unique<detail::MatchClient>(game, transport, std::move(options))) {}
Client::Client(Client&& other) noexcept = default;
Client& Client::operator=(Client&& other) noexcept = default;
Client::~Client() = default;

void Client::update() { match_->update(); }
PackedInput& Client::input() { return match_->input.open; }
World& Client::world() { return match_->world; }
std::optional<Seat> Client::seat() const { return match_->seat; }
float Client::fraction() const { return match_->clock.fraction(); }
void Client::leave() { match_->leave(); }
Client::Status Client::status() const { return match_->status; }
const std::string& Client::reason() const { return match_->reason; }
const ClientStats& Client::stats() const { return match_->stats; }

}  // namespace troupe::net
