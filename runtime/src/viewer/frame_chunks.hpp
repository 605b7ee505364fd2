#pragma once

#include "viewer/notes.hpp"

namespace troupe::detail {

/// A run's packets, in compressed chunks. Each chunk begins with everything, so the page unpacks only one to seek.
class FrameChunks {
 public:
  explicit FrameChunks(const World& world)
      : world_(&world), forms_(world, Notes::Subject::forms), fields_(world, Notes::Subject::fields) {}

  /// The frame must be the world's latest.
  void add(const Frame& frame);
  /// Compresses what has been added since the last chunk.
  void closeChunk();

  /// Of the closed chunks: what they take in the page, and how many frames they have.
  std::size_t bytes() const { return bytes_; }
  std::int64_t frames() const { return frames_; }
  /// A list of `Chunk`, as in viewer/src/data/setting.ts.
  Value takeChunks() { return std::move(chunks_); }

 private:
  const World* world_;
  Notes forms_;
  Notes fields_;
  Value::List chunks_;
  std::size_t bytes_ = 0;
  std::int64_t frames_ = 0;
  // The open chunk.
  Value::List steps_;
  std::string packets_;
  std::size_t firstPacketSize_ = 0;
};

/// Compressed by zstd, and in base 64.
std::string packedForPage(std::string_view bytes);

}  // namespace troupe::detail
