#include "parts/declarations.hpp"

namespace troupe::detail {

std::size_t settingWithin(std::string_view setting, std::int64_t value, int least, int most) {
  if (value < least || value > most) {
    throw Error(fmt::format("\"{}\" must be from {} to {}, not {}", setting, least, most, value));
  }
  return static_cast<std::size_t>(value);
}

void requireAmount(float amount, std::string_view what) {
  if (!std::isfinite(amount) || amount < 0) {
    throw Error(fmt::format("{} must be finite and at least 0, not {}", what, amount));
  }
}

void requireDistinct(std::string_view setting, std::span<const Named> names) {
  constexpr std::size_t most = 256;  // An enumeration has one byte.
  if (names.size() > most) throw Error(fmt::format("\"{}\" can have at most {} items", setting, most));
  for (const Named& named : names) {
    if (named.name.empty() || !isValidName(named.name)) {
      throw Error(fmt::format("\"{}\" has {}, which is not a name", setting, inQuotes(named.name)));
    }
    if (std::ranges::count(names, named.name, &Named::name) > 1) {
      throw Error(fmt::format("\"{}\" has {} twice", setting, inQuotes(named.name)));
    }
  }
}

}  // namespace troupe::detail
