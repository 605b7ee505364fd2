#include <fmt/format.h>

#include <troupe/core/containers.hpp>
#include <troupe/core/error.hpp>

namespace troupe::detail {

void failListFull(std::size_t maxLength) {
  throw Error(fmt::format("a list of {} items is full; raise its maxLength", maxLength));
}

void failListIndex(std::size_t index, std::size_t size) {
  throw Error(fmt::format("there is no item {} in a list of {}", index, size));
}

void failTextTooLong(std::size_t length, std::size_t maxLength) {
  throw Error(fmt::format("a text of {} bytes does not fit in {}; raise its maxLength", length, maxLength));
}

}  // namespace troupe::detail
