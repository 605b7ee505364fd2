#include "io/replay/hash_log.hpp"

#include <numeric>

namespace troupe::detail {
namespace {

template <class T>
void put(std::string& bytes, const std::vector<T>& items) {
  bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T));
}

template <class T>
bool take(std::string_view& bytes, std::size_t count, std::vector<T>& items) {
  if (count > bytes.size() / sizeof(T)) return false;
  items.resize(items.size() + count);
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(std::span(items).last(count).data()), count * sizeof(T)));
  return true;
}

std::size_t sum(std::span<const std::uint32_t> counts) {
  return std::accumulate(counts.begin(), counts.end(), std::size_t{0});
}

}  // namespace

std::array<std::string, 2> HashLog::pack() const {
  std::array<std::string, 2> bytes;
  put(bytes[0], std::vector{static_cast<std::uint32_t>(hashes.size())});
  put(bytes[0], changeCounts);
  put(bytes[0], columns);
  put(bytes[1], hashes);
  put(bytes[1], digests);
  return bytes;
}

bool HashLog::unpack(std::string_view bytes, std::size_t columnCount) {
  std::vector<std::uint32_t> count;
  if (!take(bytes, 1, count) || !take(bytes, count[0], changeCounts)) return false;
  const std::size_t changes = sum(std::span(changeCounts).last(count[0]));
  return take(bytes, changes, columns) && take(bytes, count[0], hashes) && take(bytes, changes, digests) &&
         bytes.empty() &&
         std::ranges::all_of(std::span(columns).last(changes), [&](auto column) { return column < columnCount; });
}

void HashLog::truncate(std::size_t count) {
  if (count >= hashes.size()) return;
  columns.resize(columns.size() - sum(std::span(changeCounts).subspan(count)));
  digests.resize(columns.size());
  hashes.resize(count);
  changeCounts.resize(count);
}

std::span<const std::uint16_t> DigestCursor::after(std::size_t count) {
  for (; hashes_ < count; ++hashes_) {
    for (const std::size_t end = changes_ + log_->changeCounts[hashes_]; changes_ < end; ++changes_) {
      latest_[log_->columns[changes_]] = log_->digests[changes_];
    }
  }
  return latest_;
}

}  // namespace troupe::detail
