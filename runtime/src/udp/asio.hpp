#pragma once

// Boost 1.74 uses `std::exchange` without including it.
#include <utility>
// This line keeps it first.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>

#include "platform/system.hpp"
