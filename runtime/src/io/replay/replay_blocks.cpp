#include "io/replay/replay_blocks.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include "core/bytes.hpp"
#include "core/hash.hpp"
#include "io/document.hpp"

namespace troupe::detail {
namespace {

/// With bytes that a transfer as text would change.
constexpr std::string_view signature = "\x89TROUPE\r\n";
constexpr std::uint32_t replayFormat = 2;
/// All blocks are one zstd stream, so that a second of play can refer to the last 128 KiB before it.
constexpr int windowLog = 17;

struct BlockHeader {
  BlockKind kind;
  std::uint32_t packedSize;
  std::uint32_t size;
  std::uint32_t plainSize;
};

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

std::string endAfter(std::uint64_t checksum) {
  const BlockHeader header{BlockKind::end, 0, 0, 0};
  checksum = nextChecksum(checksum, bytesOf(header), {});
  return std::string(bytesOf(header)).append(bytesOf(checksum));
}

}  // namespace

void BlockWriter::Free::operator()(ZSTD_CCtx* stream) const { ZSTD_freeCCtx(stream); }

BlockWriter::BlockWriter(const std::filesystem::path& path)
    : file_(path, OutputFile::Remains::useful), stream_(ZSTD_createCCtx()) {
  if (stream_ == nullptr) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(stream_.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(stream_.get(), ZSTD_c_windowLog, windowLog);
  file_.write(signature);
  file_.write(bytesOf(replayFormat));
}

void BlockWriter::write(BlockKind kind, std::string_view content, std::string_view noise) {
  if (content.size() + noise.size() > maxJsonBytes) throw Error("a block of a replay can hold at most 2 GiB");
  packed_.resize(std::max(packed_.size(), ZSTD_compressBound(content.size()) + 64 + noise.size()));
  ZSTD_inBuffer in{content.data(), content.size(), 0};
  ZSTD_outBuffer out{packed_.data(), packed_.size(), 0};
  const std::size_t left = ZSTD_compressStream2(stream_.get(), &out, &in, ZSTD_e_flush);
  if (left != 0) throw Error(fmt::format("cannot compress a replay: {}", ZSTD_getErrorName(left)));
  const std::string_view packed(packed_.data(), out.pos + noise.copy(packed_.data() + out.pos, noise.size()));
  const BlockHeader header{kind, static_cast<std::uint32_t>(packed.size()), static_cast<std::uint32_t>(content.size()),
                           static_cast<std::uint32_t>(noise.size())};
  checksum_ = nextChecksum(checksum_, bytesOf(header), packed);
  file_.write(bytesOf(header));
  file_.write(packed);
  file_.write(bytesOf(checksum_));
}

void BlockWriter::finish() {
  file_.write(endAfter(checksum_));
  file_.commit();
}

std::string BlockWriter::asIfFinished() { return file_.readBack() + endAfter(checksum_); }

void BlockReader::Free::operator()(ZSTD_DCtx* stream) const { ZSTD_freeDCtx(stream); }

BlockReader::BlockReader(const std::filesystem::path& path, bool partial)
    : path_(path.string()), stream_(ZSTD_createDCtx()), partial_(partial) {
  if (stream_ == nullptr) throw std::bad_alloc();
  bytes_ = readFile(path, [&](std::string_view start) {
    if (start.starts_with(signature)) return SIZE_MAX / 2;
    throw InputError(path_, start.empty() ? "the file is empty" : "this is not a replay, or it was copied as text");
  });
  take(signature.size());
  const auto format = fromBytes<std::uint32_t>(take(sizeof replayFormat));
  if (format < 1 || format > replayFormat) {
    throw InputError(path_, fmt::format("the replay has format {}, and this release of Troupe reads up to format {}",
                                        format, replayFormat));
  }
}

std::string_view BlockReader::take(std::size_t count) {
  if (count > bytes_.size() - position_) {
    throw InputError(path_, fmt::format("the replay is cut short: it ends after {} bytes; --partial takes what it has",
                                        bytes_.size()));
  }
  position_ += count;
  return std::string_view(bytes_).substr(position_ - count, count);
}

void BlockReader::refuse(std::string_view fault) const {
  throw InputError(path_, fmt::format("the replay is damaged in the block at byte {}: {}", blockStart_, fault));
}

bool BlockReader::isWholeBlockLeft() const {
  const std::string_view rest = std::string_view(bytes_).substr(position_);
  return sizeof(BlockHeader) + std::size_t{fromBytes<BlockHeader>(rest).packedSize} + sizeof checksum_ <= rest.size();
}

/// It grows with what really comes out, so that a false size takes no memory.
std::string BlockReader::unpack(std::string_view packed, std::size_t size) const {
  std::string content;
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  ZSTD_outBuffer out{};
  while (out.pos == out.size && out.pos <= size) {
    content.resize(std::min(size + 1, 2 * out.pos + 65536));
    out = {content.data(), content.size(), out.pos};
    if (ZSTD_isError(ZSTD_decompressStream(stream_.get(), &out, &in)) != 0) refuse("it cannot be unpacked");
  }
  if (out.pos != size || in.pos != in.size) refuse("its size is wrong");
  content.resize(size);
  return content;
}

std::optional<BlockReader::Block> BlockReader::next() {
  blockStart_ = position_;
  cutShort_ = partial_ && !isWholeBlockLeft();
  if (cutShort_) return std::nullopt;
  const auto header = fromBytes<BlockHeader>(take(sizeof(BlockHeader)));
  const std::string_view packed = take(header.packedSize);
  checksum_ = nextChecksum(checksum_, bytesOf(header), packed);
  if (fromBytes<std::uint64_t>(take(sizeof checksum_)) != checksum_) {
    // After a power cut, the end of a file may be zeros.
    cutShort_ = partial_ && bytes_.find_first_not_of('\0', position_ - 1) == std::string::npos;
    if (cutShort_) return std::nullopt;
    refuse("its checksum does not match");
  }
  if (header.kind == BlockKind::end) {
    if (position_ != bytes_.size()) refuse("there is more after the end");
    return std::nullopt;
  }
  if (header.size > maxJsonBytes) refuse("it unpacks to more than 2 GiB");
  if (header.plainSize > packed.size()) refuse("its size is wrong");
  const std::size_t compressed = packed.size() - header.plainSize;
  return Block{header.kind, unpack(packed.substr(0, compressed), header.size).append(packed.substr(compressed))};
}

}  // namespace troupe::detail
