#pragma once

#include <string>

namespace troupe::detail {

std::string toBase64(std::string_view bytes);
/// Empty if it is not base64.
std::string fromBase64(std::string digits);

}  // namespace troupe::detail
