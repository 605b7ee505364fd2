#pragma once

#include <string>
#include <string_view>

namespace troupe::detail {

/// Puts nlohmann/json's complaint in plain words. The offending token starts at `offset`.
std::string explainJsonFault(std::string_view complaint, std::string_view text, std::size_t offset, bool afterComma);
/// The same for a number that no double can hold.
std::string explainJsonOverflow(std::string_view text, std::size_t offset);

}  // namespace troupe::detail
