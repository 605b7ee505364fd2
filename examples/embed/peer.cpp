#include "peer.hpp"

using namespace troupe;

Peer::Peer(const Game& game) : world_(game) {
  world_.load(readLevel(game.defaultLevel(), game));
  for (Seat seat; seat.index < game.seatCount(); ++seat.index) world_.submit(command::Join{seat});
  world_.step();
}

void Peer::receive(const Controls& controls) {
  if (controls.step <= world_.now() - window) throw Error("an input came too late to roll back for");
  inputs_[{controls.step, controls.seat}] = controls;
  if (controls.step <= world_.now()) firstWrong_ = std::min(controls.step, firstWrong_.value_or(controls.step));
}

/// Input keeps its value until it is changed, so to submit nothing for a seat is to predict that it carries on.
void Peer::prepareStep() {
  world_.snapshot(snapshotOf(world_.now()));
  for (const Seat seat : world_.seats()) {
    const auto known = inputs_.find({world_.now() + 1, seat});
    if (known == inputs_.end()) continue;
    const Controls& controls = known->second;
    const Value move = Value::list({controls.move.x, controls.move.y});
    world_.submit(command::Input{seat, Value::map({{"move", move}, {"jump", controls.jump}})});
  }
}

void Peer::catchUp() {
  if (!firstWrong_) return;
  const Step present = world_.now();
  world_.restore(snapshotOf(*firstWrong_ - 1));
  while (world_.now() < present) {
    prepareStep();
    world_.rerunStep();
  }
  firstWrong_.reset();
  ++rollbacks_;
}

void Peer::advance() {
  catchUp();
  prepareStep();
  world_.step();
  inputs_.erase(inputs_.begin(), inputs_.lower_bound({world_.now() - window, Seat{}}));
}
