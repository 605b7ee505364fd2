#pragma once

#include "physics/contacts/touch.hpp"
#include "physics/solver/terms.hpp"

// Between a touch and what the solver makes of it.
namespace troupe::detail {

/// Fills in the impulses of a touch from its contact, and the terms that depend on its bodies.
void completeTerms(Touch& touch, const BodyStore& bodies, float dt);

/// Keeps the solved impulses in the contact, for the next step to start from.
void keepImpulses(Touch& touch);

}  // namespace troupe::detail
