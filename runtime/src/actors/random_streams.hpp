#pragma once

#include "actors/timeline.hpp"

namespace troupe::detail {

/// The world's generators. Each starts, when it is first asked for, from the run's seed and its own name.
class RandomStreams {
 public:
  RandomStreams(State& state, const Timeline& timeline);

  /// The generator stays where it is for the rest of the step, but it counts as written only now.
  Rng& stream(Name name);

 private:
  struct Stream {
    NameId name;
    Rng rng;
  };

  static constexpr Row maxStreams = 256;

  const Timeline* timeline_;
  Records<Stream> streams_;
};

}  // namespace troupe::detail
