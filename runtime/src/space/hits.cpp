#include "space/hits.hpp"

namespace troupe::detail {

void Hits::add(Impact impact) {
  if (impact.second < impact.first) {
    std::swap(impact.first, impact.second);
    std::swap(impact.firstReports, impact.secondReports);
    impact.normal = Vec3{} - impact.normal;
  }
  pending_.push_back({impact, pending_.size()});
}

void Hits::step(Phase /*phase*/) {
  if (pending_.empty()) return impulses_.clear();
  const auto pairOf = [](const Pending& impact) { return std::pair(impact.first, impact.second); };
  std::ranges::sort(pending_, {}, [&](const Pending& impact) { return std::pair(pairOf(impact), impact.order); });
  pending_.erase(std::ranges::unique(pending_, {}, pairOf).begin(), pending_.end());
  for (const auto& [pair, impulse] : impulses_) {
    const auto hit = std::ranges::lower_bound(pending_, pair, {}, pairOf);
    if (hit != pending_.end() && pairOf(*hit) == pair) hit->impulse += impulse;
  }
  impulses_.clear();

  for (const Impact& impact : pending_) {
    const Location first = actors_->locate(impact.first);
    const Location second = actors_->locate(impact.second);
    if (impact.firstReports) reportTo(first, {second.actor(), impact.point, impact.normal, impact.impulse});
    if (impact.secondReports) reportTo(second, {first.actor(), impact.point, Vec3{} - impact.normal, impact.impulse});
  }
  pending_.clear();
}

void Hits::reportTo(Location receiver, const HitInfo& hit) {
  if (Event* logged = events_->add(event::hit, receiver)) {
    logged->other = actors_->labelOf(hit.other);
    logged->point = hit.point;
    logged->normal = hit.normal;
  }
  hooks_->call(receiver, &Hooks::onHit, hit);
  signals_->relay(receiver, event::hit);
}

}  // namespace troupe::detail
