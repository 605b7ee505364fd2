#include "physics/solver/contact_passes.hpp"

#include <algorithm>

namespace troupe::detail {
namespace {

/// With fewer, to pass bodies from one core's cache to another's takes longer than to solve them.
constexpr std::size_t fewestContactsToShare = 2000;
constexpr std::size_t fewestBatchesToShare = 8;
constexpr float enoughSpeed = gentleSpeed / 20;  ///< When no point lacks more, extra passes end.

}  // namespace

/// Returns the greatest that the pass does, if it returns anything.
template <class Pass>
float ContactPasses::share(Range range, Pass pass) {
  const auto run = [&](Range part) {
    if constexpr (std::is_void_v<std::invoke_result_t<Pass, ContactBatches&, Range>>) {
      std::invoke(pass, *batches_, part);
      return 0.0F;
    } else {
      return std::invoke(pass, *batches_, part);
    }
  };
  const std::size_t count = range.end - range.first;
  if (!isShared_ || count < fewestBatchesToShare) return run(range);
  const std::size_t parts = greatest_.size();
  workers_->forEach(parts, [&](std::size_t part, int /*thread*/) {
    greatest_[part].value = run({range.first + count * part / parts, range.first + count * (part + 1) / parts});
  });
  return std::ranges::max(greatest_, {}, &Greatest::value).value;
}

template <class Pass>
float ContactPasses::byColour(Pass pass) {
  if (!isShared_) return share(all(), pass);
  float most = 0;
  for (const Range colour : colours_) most = std::max(most, share(colour, pass));
  return most;
}

void ContactPasses::load(std::span<SolverBody> bodies, std::span<const ContactLink> links, SubSteps subSteps) {
  isShared_ = workers_->threads() > 1 && links.size() >= fewestContactsToShare;
  batches_->deal(bodies, links, subSteps, colours_);
  byColour(&ContactBatches::load);
}

void ContactPasses::warmStart() { byColour(&ContactBatches::warmStart); }
void ContactPasses::push() { byColour(&ContactBatches::push); }
float ContactPasses::closingSpeed() { return byColour(&ContactBatches::closingSpeed); }

void ContactPasses::relax(bool forgetsImpacts) {
  byColour([forgetsImpacts](ContactBatches& batches, Range range) { batches.relax(range, forgetsImpacts); });
}

int ContactPasses::absorbImpacts(int most, const Between& between) {
  byColour(&ContactBatches::remember);
  int passes = 0;
  for (float lacking = 1; passes < most && lacking > enoughSpeed; ++passes) {
    lacking = byColour(&ContactBatches::absorb);
    between();
  }
  byColour(&ContactBatches::forget);
  return passes;
}

void ContactPasses::bounce(int most, const Between& between) {
  if (byColour(&ContactBatches::findRebounds) == 0) return;
  byColour(&ContactBatches::remember);
  for (float lacking = 1; most > 0 && lacking > enoughSpeed; --most) {
    lacking = byColour(&ContactBatches::rebound);
    between();
  }
  // Friction comes after, and alone. A rebound that had to make up for it could add energy.
  byColour(&ContactBatches::applyFriction);
  byColour(&ContactBatches::forget);
}

}  // namespace troupe::detail
