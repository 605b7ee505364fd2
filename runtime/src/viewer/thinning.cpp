#include "viewer/thinning.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "core/hash.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t crowdSize = 1000;

template <class Integer>
Integer grownBy(Integer number, double factor) {
  return std::max(number + 1, static_cast<Integer>(std::ceil(static_cast<double>(number) * factor)));
}

}  // namespace

void Thinning::count(const World& world) {
  for (const ActorTable& table : Internals::of(world).actors.tables()) {
    if (table.size() <= crowdSize) continue;
    std::size_t& peak = peaks_[std::string(table.className().text())];
    peak = std::max<std::size_t>(peak, table.size());
  }
}

bool Thinning::keeps(const FrameActor& actor) const {
  // Scrambled, since actors that spawn in turns would otherwise be kept from only some of their sources.
  const std::uint64_t lot = actor.id.value * goldenStep >> 32U;
  return lot % oneIn_ == 0 || !actor.name.empty() || std::ranges::count(crowds_, actor.actorClass.text()) == 0;
}

const Frame& Thinning::apply(const Frame& frame) {
  Frame next{frame.step, frame.number, frame.full, {},         frame.spawns, {},
             frame.cues, frame.seats,  {},         frame.logs, frame.lines};
  std::ranges::copy_if(frame.actors, std::back_inserter(next.actors), [&](const auto& actor) { return keeps(actor); });
  std::ranges::copy_if(frame.despawns, std::back_inserter(next.despawns), [&](ActorId id) {
    return std::ranges::binary_search(thinned_.actors, id, {}, &FrameActor::id);
  });
  return thinned_ = std::move(next);
}

bool Thinning::thinCrowds(double factor) {
  std::size_t largest = 0;
  for (const auto& [name, peak] : peaks_) largest = std::max(largest, peak);
  const std::uint64_t most = (largest + crowdSize - 1) / crowdSize;
  if (oneIn_ >= most) return false;
  oneIn_ = std::min(grownBy(oneIn_, factor), most);
  crowds_.clear();
  for (const auto& [name, peak] : peaks_) crowds_.push_back(name);
  return true;
}

void Thinning::thin(double factor) {
  const std::int64_t wanted = grownBy(stride_, factor);
  const std::int64_t smooth = std::max(stride_, smoothStride_);
  const bool crowdsGive = wanted > smooth && thinCrowds(static_cast<double>(wanted) / static_cast<double>(smooth));
  stride_ = crowdsGive ? smooth : wanted;
}

std::string Thinning::text() const {
  std::vector<std::string> parts;
  if (stride_ > 1) parts.push_back(fmt::format("1 step in {}", stride_));
  if (dropsActors())
    parts.push_back(fmt::format("1 in {} of the unnamed actors of {}", oneIn_, fmt::join(crowds_, ", ")));
  return parts.empty() ? "" : fmt::format("thinned to {}", fmt::join(parts, " and "));
}

}  // namespace troupe::detail
