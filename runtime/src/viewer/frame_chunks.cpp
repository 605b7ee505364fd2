#include "viewer/frame_chunks.hpp"

#include "io/base64.hpp"
#include "io/compression.hpp"
#include "viewer/packet.hpp"

namespace troupe::detail {
namespace {

constexpr std::size_t leastChunkBytes = std::size_t{256} << 10U;
/// A chunk is closed at this many times its first packet, which bounds both the work of a seek and the repetition.
constexpr std::size_t chunkGrowth = 3;

}  // namespace

std::string packedForPage(std::string_view bytes) {
  constexpr int level = 5;
  return toBase64(compressed(bytes, "a part of the page", level));
}

void FrameChunks::add(const Frame& frame) {
  const FrameContent content = steps_.empty() ? FrameContent::everything : FrameContent::changes;
  appendSection(packets_, packetHead(*world_, frame, content, forms_.of(frame, content)) +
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
  chunk["packets"] = packedForPage(packets_);
  bytes_ += toJson(chunk).size() + 1;
  packets_.clear();
}

}  // namespace troupe::detail
