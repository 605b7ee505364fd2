#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "puppet.gen.hpp"

/// What the hooks of every Puppet do, and which of their calls are written down.
struct Cues {
  template <class... Args>
  using Cue = std::function<void(troupe::Context& ctx, Puppet& self, Args...)>;

  Cue<> construct, beginPlay, tick;
  Cue<troupe::Name> endPlay, onTimer, onSignal;
  Cue<troupe::Actor&> onBeginOverlap, onEndOverlap;
  Cue<const troupe::HitInfo&> onHit;
  Cue<const troupe::DamageInfo&> onDamage, onDeath;
  std::function<float(const troupe::DamageInfo&)> modifyDamage;

  /// Notes a call as `a.tick` or `a.onHit(b)`, if it is of a hook that is listened to.
  void note(const troupe::Actor& self, std::string_view hook, troupe::Name argument = {}) {
    if (!listenedTo.contains(hook)) return;
    const std::string call = self.label() + "." + std::string(hook);
    calls.push_back(argument.empty() ? call : call + "(" + std::string(argument.text()) + ")");
  }

  std::set<std::string_view> listenedTo;
  std::vector<std::string> calls;
};

inline Cues cues;
