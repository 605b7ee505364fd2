#include "viewer/frame_chunks.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <troupe/core/error.hpp>

#include "io/base64.hpp"
#include "viewer/packet.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t leastChunkBytes = std::size_t{256} << 10U;
/// A chunk is closed at this many times its first packet, which bounds both the work of a seek and the repetition.
constexpr std::size_t chunkGrowth = 3;

std::string compressedChunk(std::string_view plain) {
  constexpr int level = 5;
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), level);
  if (ZSTD_isError(size) != 0) throw Error(fmt::format("cannot compress the frames: {}", ZSTD_getErrorName(size)));
  packed.resize(size);
  return packed;
}

}  // namespace

void FrameChunks::add(const Frame& frame) {
  const FrameContent content = steps_.empty() ? FrameContent::everything : FrameContent::changes;
  appendSection(packets_, packetHead(frame, content, forms_.of(frame, content)) +
                              packetTail(fields_.of(frame, content), frame.seats));
  if (steps_.empty()) firstPacketSize_ = packets_.size();
  steps_.emplace_back(frame.step.value);
  if (packets_.size() >= std::max(leastChunkBytes, chunkGrowth * firstPacketSize_)) closeChunk();
}

void FrameChunks::closeChunk() {
  if (steps_.empty()) return;
  frames_ += std::ssize(steps_);
  Value& chunk = chunks_.emplace_back();
  chunk["steps"] = std::exchange(steps_, {});
  chunk["packets"] = toBase64(compressedChunk(packets_));
  bytes_ += toJson(chunk).size() + 1;
  packets_.clear();
}

}  // namespace troupe::detail
