#include "io/replay_blocks.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include "core/hash.hpp"
#include "io/document.hpp"

namespace troupe::detail {
namespace {

/// With bytes that a transfer as text would change.
constexpr std::string_view signature = "\x89TROUPE\r\n";
constexpr std::uint32_t replayFormat = 1;

struct BlockHeader {
  BlockKind kind;
  std::uint32_t packedSize;
  std::uint32_t size;
};

template <class T>
std::string_view bytesOf(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class T>
T fromBytes(std::string_view bytes) {
  T value{};
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

/// Each checksum covers those before it, so that blocks cannot be dropped or swapped either.
std::uint64_t nextChecksum(std::uint64_t last, std::string_view header, std::string_view packed) {
  return hashOf(std::array{last, hashOf(header), hashOf(packed)});
}

}  // namespace

BlockWriter::BlockWriter(const std::filesystem::path& path) : file_(path) {
  file_.write(signature);
  file_.write(bytesOf(replayFormat));
}

void BlockWriter::write(BlockKind kind, std::string_view content) {
  if (content.size() > maxJsonBytes) throw Error("a block of a replay can hold at most 2 GiB");
  std::string packed(ZSTD_compressBound(content.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), 3);
  if (ZSTD_isError(size) != 0) throw Error(fmt::format("cannot compress a replay: {}", ZSTD_getErrorName(size)));
  packed.resize(size);
  const BlockHeader header{kind, static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(content.size())};
  checksum_ = nextChecksum(checksum_, bytesOf(header), packed);
  file_.write(bytesOf(header));
  file_.write(packed);
  file_.write(bytesOf(checksum_));
}

void BlockWriter::finish() {
  write(BlockKind::end, {});
  file_.commit();
}

BlockReader::BlockReader(const std::filesystem::path& path)
    : path_(path.string()), bytes_(readFile(path, SIZE_MAX / 2)) {
  if (!bytes_.starts_with(signature)) {
    throw InputError(path_, bytes_.empty() ? "the file is empty" : "this is not a replay, or it was copied as text");
  }
  take(signature.size());
  const auto format = fromBytes<std::uint32_t>(take(sizeof replayFormat));
  if (format != replayFormat) {
    throw InputError(path_, fmt::format("the replay has format {}, and this release of Troupe reads format {}", format,
                                        replayFormat));
  }
}

std::string_view BlockReader::take(std::size_t count) {
  if (count > bytes_.size() - position_) {
    throw InputError(path_, fmt::format("the replay is cut short: it ends after {} bytes", bytes_.size()));
  }
  position_ += count;
  return std::string_view(bytes_).substr(position_ - count, count);
}

void BlockReader::refuse(std::string_view fault) const {
  throw InputError(path_, fmt::format("the replay is damaged in the block at byte {}: {}", blockStart_, fault));
}

std::optional<BlockReader::Block> BlockReader::next() {
  blockStart_ = position_;
  const auto header = fromBytes<BlockHeader>(take(sizeof(BlockHeader)));
  const std::string_view packed = take(header.packedSize);
  checksum_ = nextChecksum(checksum_, bytesOf(header), packed);
  if (fromBytes<std::uint64_t>(take(sizeof checksum_)) != checksum_) refuse("its checksum does not match");
  if (header.kind == BlockKind::end) {
    if (position_ != bytes_.size()) refuse("there is more after the end");
    return std::nullopt;
  }
  if (header.size > maxJsonBytes) refuse("it unpacks to more than 2 GiB");
  if (ZSTD_getFrameContentSize(packed.data(), packed.size()) != header.size) refuse("its size is wrong");
  std::string content(header.size, '\0');
  if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) != content.size()) {
    refuse("it cannot be unpacked");
  }
  return Block{header.kind, std::move(content)};
}

}  // namespace troupe::detail
