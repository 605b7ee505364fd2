#pragma once

#include <functional>
#include <sstream>
#include <string>
#include <troupe/world/context.hpp>
#include <vector>

/// What the arena's hooks have been called for, and what a test wants them to do besides.
struct Journal {
  std::vector<std::string> calls;
  bool kept = true;  ///< Keeping it allocates.
  std::function<void(troupe::Context&)> rules;
  std::function<void(troupe::ClientContext&)> glitter;
  std::function<void(std::string_view hook)> inHook;
};

inline Journal journal;

template <class... Details>
void noteCall(std::string_view hook, const Details&... details) {
  if (journal.kept) {
    std::ostringstream call;
    call << hook;
    ((call << ' ' << details), ...);
    journal.calls.push_back(call.str());
  }
  if (journal.inHook) journal.inHook(hook);
}
