#pragma once

// All that a host needs. Hooks include only the generated header of their class.
#include <troupe/cli/tool.hpp>
#include <troupe/core/clock.hpp>
#include <troupe/io/frame_codec.hpp>
#include <troupe/io/json.hpp>
#include <troupe/io/level_file.hpp>
#include <troupe/io/replay.hpp>
#include <troupe/io/save.hpp>
#include <troupe/io/script.hpp>
#include <troupe/io/snapshot_codec.hpp>
#include <troupe/net/client.hpp>
#include <troupe/net/server.hpp>
#include <troupe/net/simulated_network.hpp>
#include <troupe/udp/udp.hpp>
#include <troupe/world/bot.hpp>
#include <troupe/world/packed_input.hpp>
#include <troupe/world/world.hpp>
