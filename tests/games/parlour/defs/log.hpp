#pragma once

#include <functional>
#include <string>
#include <troupe/world/context.hpp>
#include <vector>

/// What the parlour's code has been called for, and what a test wants it to do besides.
struct Log {
  std::vector<std::string> calls;
  std::function<void(troupe::Context&)> rules;
  std::function<void(troupe::Context&)> nudge;
  std::function<void(troupe::ClientContext&)> glitter;
};

inline Log parlourLog;
