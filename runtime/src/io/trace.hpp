#pragma once

#include <troupe/world/world.hpp>

#include "io/files/output_file.hpp"

namespace troupe::detail {

/// The line of a trace for one event.
Value traceLine(Step step, const Event& happened);

/// Appends a line of JSON for each event of the world's last step.
void traceEvents(const World& world, OutputFile& file);

/// One of a step's warnings, for people.
std::string warningText(Step step, const Event& warning);

/// Appends a `watch` line for the actor with this name or `Class#id`. Returns false if there is none.
bool traceActor(const World& world, std::string_view label, OutputFile& file);

}  // namespace troupe::detail
