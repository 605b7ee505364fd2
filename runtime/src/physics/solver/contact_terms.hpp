#pragma once

#include "physics/contacts/touch.hpp"
#include "physics/solver/terms.hpp"

// Between a touch and what the solver makes of it.
namespace troupe::detail {

/// How a step is divided.
struct SubSteps {
  int count;
  float length;
};

/// Terms without points, which do nothing.
ContactTerms<float> idleTerms();

ContactTerms<float> termsOf(const Touch& touch, const BodyStore& bodies, SubSteps subSteps);

/// Keeps the solved impulses in the contact, for the next step to start from.
void keepImpulses(const ContactTerms<float>& terms, SubSteps subSteps, Contact& contact);

}  // namespace troupe::detail
