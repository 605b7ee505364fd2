#include "net/server/feed.hpp"

#include <troupe/io/snapshot_codec.hpp>

#include "io/frames/frame_encoder.hpp"
#include "net/step_commands.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

/// The same for every client.
class CommandFeed final : public Feed {
 public:
  explicit CommandFeed(const World& world) : world_(&world) {}

  void stepped(std::string_view inputs) override {
    changed();
    record_ = bytesOf(static_cast<ShortHash>(world_->hash()));
    appendCommands(record_, Internals::lastInput(*world_));
    record_ += inputs;
  }

  void changed() override { snapshot_.reset(); }

  std::string_view state(Viewpoint& /*viewpoint*/) override {
    return snapshot_ ? *snapshot_ : snapshot_.emplace(encodeSnapshot(*world_));
  }

  std::string_view step(Viewpoint& /*viewpoint*/) override { return record_; }

 private:
  const World* world_;
  std::string record_;
  std::optional<std::string> snapshot_;
};

/// Each seat gets only what it may see.
class FrameFeed final : public Feed {
 public:
  explicit FrameFeed(const World& world) : world_(&world), reader_(world, {.halfLife = 0}), frame_(&reader_.read()) {}

  void stepped(std::string_view /*inputs*/) override { changed(); }

  void changed() override { frame_ = &reader_.read(); }

  std::string_view state(Viewpoint& viewpoint) override {
    viewpoint.inSight.clear();
    return encode(viewpoint, FrameContent::everything);
  }

  std::string_view step(Viewpoint& viewpoint) override { return encode(viewpoint, FrameContent::changes); }

 private:
  std::string_view encode(Viewpoint& viewpoint, FrameContent content) {
    const Seat seat = viewpoint.seat.value_or(Seat{-1});
    if (world_->game().rules(Module::game).hooks.canSee == nullptr) return bytes_ = encodeFrame(*frame_, seat, content);

    // Any player could also connect as a spectator, so a spectator sees only what all seats do.
    const List<Seat, maxSeats> seats = world_->hasJoined(seat) ? List<Seat, maxSeats>{seat} : world_->seats();
    Internals::findVisible(*world_, *frame_, {seats.begin(), seats.end()}, inSight_);
    bytes_ = encodeFrameInSight(*frame_, seat, content, {viewpoint.inSight, inSight_});
    viewpoint.inSight.swap(inSight_);
    return bytes_;
  }

  const World* world_;
  FrameReader reader_;
  const Frame* frame_;
  std::vector<ActorId> inSight_;
  std::string bytes_;
};

}  // namespace

std::unique_ptr<Feed> Feed::of(const World& world) {
  if (world.game().settings().sendsFrames) return std::make_unique<FrameFeed>(world);
  return std::make_unique<CommandFeed>(world);
}

}  // namespace troupe::detail
