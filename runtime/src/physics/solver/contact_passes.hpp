#pragma once

#include <functional>
#include <troupe/core/workers.hpp>

#include "physics/solver/contact_batches.hpp"

namespace troupe::detail {

/// Takes all the contacts of a solve through each pass, colour after colour. Threads share the colours that are large.
class ContactPasses {
 public:
  /// What else is to be solved in each extra pass.
  using Between = std::function<void()>;

  ContactPasses(std::size_t width, const Workers& workers)
      : batches_(makeContactBatches(width)),
        workers_(&workers),
        greatest_(static_cast<std::size_t>(workers.threads())) {}

  /// Each of these does for all batches what ContactBatches does for some.
  void load(std::span<SolverBody> bodies, std::span<const ContactLink> links, SubSteps subSteps);
  void store() { batches_->store(all()); }
  void warmStart();
  void push();
  void relax(bool forgetsImpacts);
  float closingSpeed();

  /// Stops the closing speeds in up to so many extra passes. Returns how many it took.
  int absorbImpacts(int most, const Between& between);
  /// After the last sub-step: makes the points that have struck rebound, in up to so many passes.
  void bounce(int most, const Between& between);

 private:
  using Range = ContactBatches::Range;

  struct alignas(128) Greatest {
    float value = 0;
  };

  Range all() const { return {0, colours_.empty() ? 0 : colours_.back().end}; }
  template <class Pass>
  float share(Range range, Pass pass);
  template <class Pass>
  float byColour(Pass pass);

  std::unique_ptr<ContactBatches> batches_;
  const Workers* workers_;
  std::vector<Range> colours_;
  bool isShared_ = false;
  std::vector<Greatest> greatest_;  ///< For each thread.
};

}  // namespace troupe::detail
