#include "viewer/tab_session.hpp"

#include <troupe/io/json.hpp>

#include "io/script/command_format.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {

void TabSession::setSeat(std::optional<Seat> seat) {
  if (std::exchange(seat_, seat) != seat) forgetGreeting();
}

void TabSession::moveTo(std::shared_ptr<Tab> tab) {
  std::exchange(tab_, std::move(tab))->close();
  leftAt.reset();
  forgetGreeting();
}

std::vector<Command> TabSession::takeCommands(const Warn& warn) {
  std::vector<Command> commands;
  for (std::string& message : tab_->takeMessages()) {
    try {
      if (auto command = read(std::move(message))) commands.push_back(std::move(*command));
    } catch (const InputError& refusal) {
      warn(fmt::format("a tab's message was dropped: {}", refusal.problems().front().message));
    }
  }
  return commands;
}

std::optional<Command> TabSession::read(std::string message) {
  Value request = fromJson(std::move(message));
  const auto asksTo = [verb = request.find("do")](const char* word) { return verb != nullptr && *verb == word; };
  if (asksTo("inspect")) {
    inspected_ = {static_cast<std::uint64_t>(request["actor"].toInteger().value_or(0))};
    return std::nullopt;
  }
  if (asksTo("restart")) {
    wantsRestart = seat_.has_value();
    return std::nullopt;
  }
  if (!asksTo("input") && !asksTo("press") && !asksTo("message"))
    throw InputError("", R"("do" must be input, press, message, inspect or restart)");
  if (!seat_) return std::nullopt;

  request["seat"] = seat_->index;
  request["step"] = 1;
  Diagnostics diagnostics;
  auto timed = commandFromValue(request, {}, diagnostics);
  diagnostics.throwIfAny();
  return std::move(timed->command);
}

void TabSession::greet(const Value& greeting) {
  if (isGreeted_ || tab_->isBehind()) return;
  Value own = greeting;
  own["seat"] = seat_ ? Value(seat_->index) : Value();
  tab_->send(Tab::Payload::text, toJson(own));
  isGreeted_ = true;
  hasLatest_ = false;
}

void TabSession::warn(const std::string& warning) {
  if (isGreeted_ && !tab_->isBehind()) tab_->send(Tab::Payload::text, toJson(Value::map({{"warning", warning}})));
}

void TabSession::show(LivePackets& packets) {
  const FrameContent content = hasLatest_ ? FrameContent::changes : FrameContent::everything;
  hasLatest_ = isGreeted_ && !tab_->isBehind();
  if (!hasLatest_) return;
  tab_->send(Tab::Payload::binary,
             tab_->wantsFrames ? packets.frame(content, seat_) : packets.packet(content, seat_, inspected_));
}

Command lettingGo(Seat seat, const World& world) {
  Value set = Value::map({{"move", Value::list({0, 0})}});
  for (const Field& input : Internals::of(world).inputs.inputs) {
    if (isButton(input)) set[input.name] = false;
  }
  return command::Input{seat, std::move(set)};
}

}  // namespace troupe::detail
