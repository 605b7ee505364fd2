#pragma once

#include <cstddef>

namespace troupe::test {

/// False under a sanitizer, which has an allocator of its own.
bool heapIsObserved();

/// How often the program has called `malloc` or one of its kin. `operator new` goes through them.
std::size_t allocationCount();

template <class Action>
std::size_t allocationsOf(Action action) {
  const std::size_t before = allocationCount();
  action();
  return allocationCount() - before;
}

/// The bytes that are allocated, whether or not they were ever touched.
std::size_t heapInUse();

}  // namespace troupe::test
