#pragma once

#include "core/diagnostics.hpp"

namespace troupe::detail {

/// Refuses a file for its number of actors, or for its nesting, long before its values would have used up the memory.
/// That takes a pass over the text, which is made only if the file is on course for too many items.
class JsonLookout {
 public:
  explicit JsonLookout(const Source& source) : source_(&source) {}

  /// Called for each item of the root's lists, as the parser passes it.
  void count(std::size_t offset) {
    if (++items_ % stride == 0 && !hasLooked_) lookAhead(offset);
  }

 private:
  static constexpr std::size_t stride = 65536;

  void lookAhead(std::size_t offset);

  const Source* source_;
  std::size_t items_ = 0;
  std::size_t strideStart_ = 0;
  bool hasLooked_ = false;
};

}  // namespace troupe::detail
