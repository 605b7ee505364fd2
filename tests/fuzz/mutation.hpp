#pragma once

#include <random>
#include <string>

namespace troupe::fuzz {

/// Changes one value of a JSON or YAML text, which may follow a replay block's digit, and writes it as JSON. Changing
/// bytes mostly breaks the syntax; this gets past it. Returns false if the text is neither.
bool mutateValue(std::string& text, std::mt19937& random);

}  // namespace troupe::fuzz
