#include "net/channel.hpp"

#include <gtest/gtest.h>

#include <troupe/core/error.hpp>
#include <troupe/net/simulated_network.hpp>

namespace troupe::detail {
namespace {

/// Two channels, each flushed 30 times a second.
struct ChannelPair {
  ChannelPair(net::Conditions conditions, std::uint64_t seed) : network(conditions, seed) {}

  void turn() {
    network.advance(1.0 / 30);
    while (const auto packet = network.receive()) {
      EXPECT_LE(packet->bytes.size(), net::maxPacketBytes);
      far.receive(packet->bytes);
    }
    while (const auto packet = link.receive()) near.receive(packet->bytes);
    while (auto message = far.next()) arrived.emplace_back(message->content.rest());
    near.flush();
    far.flush();
  }

  net::SimulatedNetwork network;
  net::SimulatedNetwork::Link& link = network.addLink();
  Channel near{link, {}, SIZE_MAX};
  Channel far{network, {}, SIZE_MAX};
  std::vector<std::string> arrived;
};

TEST(Channel, MessagesOfAnySizeArriveOnceAndInOrderWhateverHappensToPackets) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Rng rng(seed);
    ChannelPair pair({.latency = rng.uniform(0, 0.3F),
                      .jitter = rng.uniform(0, 0.2F),
                      .loss = rng.uniform(0, 0.5F),
                      .repeats = 0.1F},
                     seed);
    std::vector<std::string> sent;
    for (int turn = 0; turn < 200; ++turn) {
      std::string& message = sent.emplace_back(rng.integer(0, rng.chance(0.01F)  ? 400'000
                                                              : rng.chance(0.1F) ? 3000
                                                                                 : 20),
                                               0);
      for (char& byte : message) byte = static_cast<char>(rng.next());
      pair.near.post(MessageKind::step, message);
      pair.turn();
    }
    for (int turn = 0; turn < 3000 && pair.near.backlog() > 0; ++turn) pair.turn();
    ASSERT_TRUE(pair.arrived == sent) << "seed " << seed;
  }
}

TEST(Channel, TheNextPacketMakesUpForALostOne) {
  ChannelPair pair({.latency = 1}, 1);
  pair.link.conditions.loss = 1;
  pair.near.post(MessageKind::input, "lost");
  pair.turn();
  pair.link.conditions.loss = 0;
  pair.near.post(MessageKind::input, "next");
  for (int turn = 0; turn < 17; ++turn) pair.turn();
  EXPECT_EQ(pair.arrived, (std::vector<std::string>{"lost", "next"}));
}

TEST(Channel, ALargeMessageIsSentLittleMoreThanOnce) {
  ChannelPair pair({.latency = 0.1, .jitter = 0.02, .loss = 0.05F}, 1);
  pair.near.post(MessageKind::state, std::string(2'000'000, 'x'));
  while (pair.arrived.empty()) pair.turn();
  EXPECT_LT(pair.link.bytesUp, 2'000'000 * 1.2);
  EXPECT_LT(pair.network.now(), 4);
  EXPECT_NEAR(pair.near.roundTrip(), 0.1, 0.07);
}

TEST(Channel, ItRefusesToBeToldThatMoreHasArrivedThanWasSent) {
  ChannelPair pair({}, 1);
  EXPECT_THROW(pair.near.receive(std::string("\0\0\0\0\x05\0\0", 7)), InputError);
}

}  // namespace
}  // namespace troupe::detail
