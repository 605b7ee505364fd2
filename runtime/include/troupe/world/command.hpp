#pragma once

// `troupe::Command`, and a struct in `troupe::command` for each of its alternatives.
#include <troupe/described/commands.gen.hpp>
