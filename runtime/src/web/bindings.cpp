// A game's web module: what viewer/src/web/engine.ts calls.
#include <emscripten/bind.h>

#include <troupe/core/clock.hpp>
#include <troupe/io/json.hpp>
#include <troupe/udp/udp.hpp>

#include "core/hash.hpp"
#include "io/document.hpp"
#include "io/files/output_file.hpp"
#include "viewer/live_game.hpp"
#include "viewer/live_match.hpp"
#include "web/browser_host.hpp"

namespace troupe::detail {
namespace {

using emscripten::val;

// In the module's own files, which are in memory.
constexpr const char* savePath = "/save.json";
constexpr const char* replayPath = "/run.replay";

void warnInConsole(const std::string& warning) { val::global("console").call<void>("warn", warning); }

/// Calls a function so that what it throws is an Error of JavaScript, with the same words.
template <auto function, class... Arguments>
auto told(Arguments... arguments) {
  val error;
  try {
    return std::invoke(function, arguments...);
  } catch (const std::exception& failure) {
    error = val::global("Error").new_(std::string(failure.what()));
  }
  error.throw_();
}

template <class T>
T optionOf(const val& options, const char* name, T usual = {}) {
  return options[name].isUndefined() ? usual : options[name].as<T>();
}

/// The working folder is the project's, as far as the files that came with the module go.
std::string levelOf(const val& options, const Game& game) {
  const std::filesystem::path usual = game.defaultLevel();
  return optionOf(options, "level",
                  usual.lexically_normal().lexically_relative(std::filesystem::current_path()).string());
}

class LocalGame {
 public:
  LocalGame(const val& options, const val& listener)
      : host_(listener), live_(game_, liveOptions(options), host_, warnInConsole, [](const std::string& /*news*/) {}) {
    live_.advance(0, now_);
  }

  void request(const std::string& json) { host_.request(json); }

  /// Returns how far the time is on its way to the next step.
  float update(double seconds) {
    live_.advance(clock_.advance(seconds), now_ += seconds);
    // Nobody can ask for the replay of an earlier run.
    while (removed_ < live_.recordings().size()) std::filesystem::remove(live_.recordings()[removed_++]);
    return clock_.fraction();
  }

  std::string save() {
    Save save = saveOf(run().world());
    save.levels.clear();  // That folder is nowhere else.
    writeSave(save, savePath);
    return readFile(savePath, maxJsonBytes);
  }

  val replay() { return viewOf(run().replay()).call<val>("slice"); }

 private:
  LiveOptions liveOptions(const val& options) const {
    LiveOptions live{levelOf(options, game_), replayPath, optionOf<std::uint32_t>(options, "seed"),
                     optionOf<int>(options, "bots")};
    if (live.level.empty()) throw Error("there is no level to play; give the game file a \"level\"");
    if (live.bots < 0 || live.bots > game_.seatCount()) throw Error("there are more bots than seats");
    if (!options["save"].isUndefined()) {
      OutputFile file(savePath);
      file.write(options["save"].as<std::string>());
      file.commit();
      live.save = std::make_shared<Save>(readSave(savePath));
    }
    return live;
  }

  LiveRun& run() {
    if (live_.run() == nullptr) throw Error("a step has failed, so the game must be restarted first");
    return *live_.run();
  }

  const Game game_ = makeGame();
  BrowserHost host_;
  LiveGame live_;
  Clock clock_{game_.stepRate()};
  double now_ = 0;
  std::size_t removed_ = 0;
};

class OnlineGame {
 public:
  OnlineGame(const val& options, const val& listener)
      : transport_(net::connect(net::Invite::parse(options["invite"].as<std::string>()))),
        client_(game_, *transport_,
                {.ticket = optionOf(options, "ticket", net::newTicket()),
                 .watch = optionOf<bool>(options, "watch"),
                 .onStep = [this] { match_.show(); }}),
        host_(listener),
        match_(client_, host_, levelOf(options, game_), warnInConsole) {}

  void request(const std::string& json) { host_.request(json); }

  float update(double /*seconds*/) {
    match_.attend();
    client_.update();
    return client_.fraction();
  }

  void leave() { client_.leave(); }

  /// A `Standing`, as in viewer/src/web/troupe.d.ts.
  std::string standing() {
    constexpr std::array statuses{"connecting", "waiting", "playing", "ended", "refused", "lost", "failed"};
    const net::ClientStats& stats = client_.stats();
    Value told = Value::map({{"status", statuses.at(static_cast<std::size_t>(client_.status()))},
                             {"reason", client_.reason()},
                             {"roundTrip", stats.roundTrip},
                             {"rollbacks", stats.rollbacks},
                             {"desyncs", stats.desyncs}});
    if (client_.status() == net::Client::Status::ended && !game_.settings().sendsFrames)
      told["hash"] = hashText(client_.world().hash());
    return toJson(told);
  }

 private:
  const Game game_ = makeGame();
  std::unique_ptr<net::UdpTransport> transport_;
  net::Client client_;
  BrowserHost host_;
  LiveMatch match_;
};

template <class Kind>
std::unique_ptr<Kind> begin(const val& options, const val& listener) {
  std::filesystem::create_directories(TROUPE_WEB_PROJECT);
  std::filesystem::current_path(TROUPE_WEB_PROJECT);
  return std::make_unique<Kind>(options, listener);
}

template <class Kind>
emscripten::class_<Kind> bind(const char* name) {
  return emscripten::class_<Kind>(name)
      .constructor(&told<begin<Kind>, const val&, const val&>)
      .function("request", &Kind::request)
      .function("update", &told<&Kind::update, Kind&, double>);
}

EMSCRIPTEN_BINDINGS(troupe) {
  bind<LocalGame>("LocalGame")
      .function("save", &told<&LocalGame::save, LocalGame&>)
      .function("replay", &told<&LocalGame::replay, LocalGame&>);
  bind<OnlineGame>("OnlineGame").function("leave", &OnlineGame::leave).function("standing", &OnlineGame::standing);
}

}  // namespace
}  // namespace troupe::detail
