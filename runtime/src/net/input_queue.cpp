#include "net/input_queue.hpp"

#include <algorithm>

namespace troupe::detail {

void InputQueue::push(Step step, std::string_view bytes) {
  if (bytes.empty()) return;
  std::uint64_t edges = 0;
  format_->forEach(bytes, [&](const InputItem& item) {
    using enum InputItem::Verb;
    const std::uint64_t up = item.verb == release || item.verb == press ? 1 : 0;
    const std::uint64_t down = item.verb == hold || item.verb == press ? 2 : 0;
    edges |= (up | down) << item.index % 32 * 2;
  });
  entries_.push_back({step, bytes_.append(bytes).size(), edges});
}

std::string_view InputQueue::bytesAt(std::size_t position) const {
  const std::size_t start = position > 0 ? entries_[position - 1].end : 0;
  return std::string_view(bytes_).substr(start, entries_[position].end - start);
}

std::size_t InputQueue::take(std::size_t first, Step step, std::string& into, std::size_t maxBytes) const {
  const std::size_t before = into.size();
  for (std::uint64_t edges = 0; first < size() && maxBytes > 0; ++first) {
    if (into.size() > before && into.size() - before + bytesAt(first).size() > maxBytes) break;
    if (entries_[first].step > step || (entries_[first].edges & edges) != 0) break;
    edges |= entries_[first].edges;
    into += bytesAt(first);
  }
  return first;
}

std::size_t InputQueue::positionAfter(Step step) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(entries_, step, {}, &Entry::step) - entries_.begin());
}

void InputQueue::dropUpTo(Step step) {
  const std::size_t count = positionAfter(step);
  if (count == 0) return;
  const std::size_t dropped = entries_[count - 1].end;
  bytes_.erase(0, dropped);
  entries_.erase(entries_.begin(), entries_.begin() + static_cast<std::ptrdiff_t>(count));
  for (Entry& entry : entries_) entry.end -= dropped;
}

}  // namespace troupe::detail
