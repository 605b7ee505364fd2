#include "actors/random_streams.hpp"

#include <fmt/format.h>

namespace troupe::detail {

RandomStreams::RandomStreams(State& state, const Timeline& timeline)
    : timeline_(&timeline),
      streams_("runtime.random",
               {{"stream", Type(Kind::name)}, {"low", Type(Kind::int64)}, {"high", Type(Kind::int64)}},
               state.lexicon()) {
  streams_.reserve(maxStreams);
  state.add(streams_);
}

Rng& RandomStreams::stream(Name name) {
  const Row row = streams_.indexOf(std::ranges::find(streams_, name.id(), &Stream::name));
  if (row == streams_.size()) {
    if (row >= maxStreams) throw Error(fmt::format("a run can have at most {} streams of random numbers", maxStreams));
    streams_.add(
        {streams_.lexicon().intern(name).id(), Rng(timeline_->seed() ^ static_cast<std::uint64_t>(name.id()))});
  }
  return streams_.edit(row).rng;
}

}  // namespace troupe::detail
