#pragma once

#include <vector>

#include "physics/solver/contact_batches.hpp"

namespace troupe::detail {

/// Sorts contacts into colours. No colouring is kept from one step to the next.
class Colouring {
 public:
  /// Gives each link in turn the first colour that neither of its bodies has, and returns them by colour. Contacts
  /// with bodies that do not give way come last, so that they have the last word.
  std::span<const ContactLink> sort(std::span<ContactLink> links, std::size_t bodyCount);

 private:
  struct Taken {
    std::uint64_t early = 0;      ///< A bit for each of the first colours.
    std::uint32_t next = 64;      ///< After those, the least that is free.
    std::uint32_t obstacles = 0;  ///< How many of the colours that come last.
  };

  std::vector<Taken> taken_;  ///< For each body.
  std::vector<std::uint32_t> starts_;
  std::vector<ContactLink> sorted_;
};

}  // namespace troupe::detail
