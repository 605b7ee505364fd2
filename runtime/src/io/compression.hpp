#pragma once

#include <memory>
#include <string>
#include <string_view>

// Bytes as one frame of zstd. `what` is for messages, as in "the snapshot".
namespace troupe::detail {

/// Throws if they are more than 1 GiB.
std::string compressed(std::string_view bytes, std::string_view what, int level = 1);

class Decompressed {
 public:
  /// Throws an InputError.
  Decompressed(std::string_view frame, std::string_view what);

  std::string_view bytes() const { return {bytes_.get(), size_}; }

 private:
  std::unique_ptr<char[]> bytes_;
  std::size_t size_ = 0;
};

}  // namespace troupe::detail
