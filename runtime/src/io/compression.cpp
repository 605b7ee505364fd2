#include "io/compression.hpp"

#include <zstd.h>

#include "actors/refusal.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t maxUncompressedBytes = std::size_t{1} << 30U;

}  // namespace

std::string compressed(std::string_view bytes, std::string_view what, int level) {
  if (bytes.size() > maxUncompressedBytes) throw Error(fmt::format("{} is larger than 1 GiB", what));
  const std::size_t room = ZSTD_compressBound(bytes.size());
  const auto frame = std::make_unique_for_overwrite<char[]>(room);  // Most of it is never touched.
  const std::size_t size = ZSTD_compress(frame.get(), room, bytes.data(), bytes.size(), level);
  if (ZSTD_isError(size) != 0) throw Error(fmt::format("cannot compress {}: {}", what, ZSTD_getErrorName(size)));
  return {frame.get(), size};
}

Decompressed::Decompressed(std::string_view frame, std::string_view what) {
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > maxUncompressedBytes) refuse("{} is damaged, or unpacks to more than 1 GiB", what);
  size_ = static_cast<std::size_t>(size);
  bytes_ = std::make_unique_for_overwrite<char[]>(size_);  // Left untouched, so that a false size takes no memory.
  if (ZSTD_decompress(bytes_.get(), size_, frame.data(), frame.size()) != size_)
    refuse("{} is damaged or cut short: it cannot be unpacked", what);
}

}  // namespace troupe::detail
