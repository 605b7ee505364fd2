#pragma once

#include <deque>
#include <troupe/io/frame_codec.hpp>

#include "actors/refusal.hpp"
#include "net/client/playback.hpp"

namespace troupe::detail {

/// For a game with hidden information: it simulates nothing.
class FramePlayback final : public Playback {
 public:
  explicit FramePlayback(const ClientParts& client) : client_(client) {}

  void takeState(Step step, Step taken, std::string_view bytes) override {
    finish();
    show(step, bytes);
    client_.pending.dropUpTo(taken);
  }

  void takeStep(Step taken, std::string_view bytes) override {
    frames_.emplace_back(bytes);
    client_.pending.dropUpTo(taken);
  }

  Step known() const override { return client_.world.now() + std::ssize(frames_); }

  void advanceTo(Step step) override {
    for (; client_.world.now() < step && !frames_.empty(); frames_.pop_front())
      show(client_.world.now() + 1, frames_.front());
  }

  bool finish() override {
    advanceTo(known());
    return true;
  }

 private:
  void show(Step step, std::string_view frame) const {
    applyFrame(client_.world, frame);
    if (client_.world.now() != step) refuse("the frame for step {} is of another", step.value);
    if (client_.options.onStep) client_.options.onStep();
  }

  ClientParts client_;
  std::deque<std::string> frames_;
};

}  // namespace troupe::detail
