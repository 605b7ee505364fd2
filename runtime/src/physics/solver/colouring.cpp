#include "physics/solver/colouring.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace troupe::detail {

std::span<const ContactLink> Colouring::sort(std::span<ContactLink> links, std::size_t bodyCount) {
  taken_.reserve(std::bit_ceil(bodyCount));
  taken_.assign(bodyCount, {});
  std::uint32_t between = 0;
  for (ContactLink& link : links) {
    if (!link.secondGivesWay) continue;
    Taken& a = taken_[link.first];
    Taken& b = taken_[link.second];
    link.colour = static_cast<std::uint32_t>(std::countr_one(a.early | b.early));
    if (link.colour < 64) {
      a.early |= std::uint64_t{1} << link.colour;
      b.early |= std::uint64_t{1} << link.colour;
    } else {
      link.colour = std::max(a.next, b.next);
      a.next = b.next = link.colour + 1;
    }
    between = std::max(between, link.colour + 1);
  }

  // There are no more colours than links.
  starts_.reserve(std::bit_ceil(links.size() + 1));
  starts_.assign(links.size() + 1, 0);
  for (ContactLink& link : links) {
    if (!link.secondGivesWay) link.colour = between + taken_[link.first].obstacles++;
    ++starts_[link.colour + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sorted_.reserve(starts_.capacity());
  sorted_.resize(links.size());
  for (const ContactLink& link : links) sorted_[starts_[link.colour]++] = link;
  return sorted_;
}

}  // namespace troupe::detail
