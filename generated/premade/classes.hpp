// Generated from the definitions. Edit those, not this file.
#pragma once

#include <troupe/premade/game.gen.hpp>
#include <troupe/world/context.hpp>
#include <vector>

namespace troupe::premade {

/// Every premade class, in order of name.
std::vector<const ClassInfo*> classes();

}  // namespace troupe::premade
