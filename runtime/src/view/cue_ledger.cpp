#include "view/cue_ledger.hpp"

#include <algorithm>
#include <tuple>

namespace troupe::detail {
namespace {

constexpr float cueSlackSeconds = 0.2F;
constexpr float cueMemorySeconds = 5;
/// How far a correction may move a cue, in metres.
constexpr float cueSlackDistance = 4;
/// Among a crowd of equal cues, any near one will do.
constexpr std::ptrdiff_t cuesToCompare = 16;

/// A correction nearly always changes a float a little, so any two of those are alike.
bool isAlike(const Value& a, const Value& b) {
  if (a.asList() != nullptr && b.asList() != nullptr) return std::ranges::equal(*a.asList(), *b.asList(), isAlike);
  if (a.asMap() == nullptr || b.asMap() == nullptr) return a == b || (a.asReal() != nullptr && b.asReal() != nullptr);
  return std::ranges::equal(*a.asMap(), *b.asMap(), isAlike, &Value::Member::value, &Value::Member::value);
}

}  // namespace

CueLedger::CueLedger(const Game& game, const Timeline& timeline, FrameInboxes& inboxes)
    : timeline_(&timeline),
      inboxes_(&inboxes),
      slack_(secondsToSteps(cueSlackSeconds, game.stepRate())),
      memory_(secondsToSteps(cueMemorySeconds, game.stepRate())) {}

void CueLedger::add(Cue cue, std::optional<Seat> to) {
  Entry entry{timeline_->now(), to, std::move(cue)};
  if (inboxes_->rollingBack && entry.step <= forgotten_) return;
  if (inboxes_->rollingBack || !doubted_.empty()) return fresh_.push_back(std::move(entry));
  show(std::move(entry));
}

void CueLedger::show(Entry entry) {
  if (entry.cue.id == 0) {
    const Cue& cue = entry.cue;
    entry.cue.id = ++lastId_;
    inboxes_->postAnyway([&](FrameInbox& inbox) {
      if (entry.to) inbox.messages.emplace_back(*entry.to, SeatMessage{cue.name, cue.data, cue.id});
      if (!entry.to) inbox.cues.push_back(cue);
    });
  }
  shown_.push_back(std::move(entry));
}

/// Hands the id of each that has happened again to its fresh twin. The closest pairs go first.
void CueLedger::recogniseDoubted() {
  const auto order = [](const Entry& entry) {
    return std::tuple(entry.cue.name.id(), entry.to, entry.cue.position.x, entry.step);
  };
  std::ranges::sort(doubted_, {}, order);

  std::vector<std::tuple<std::int64_t, float, Entry*, Entry*>> pairs;
  for (Entry& fresh : fresh_) {
    const std::ptrdiff_t at = std::ranges::lower_bound(doubted_, order(fresh), {}, order) - doubted_.begin();
    for (auto i = std::max<std::ptrdiff_t>(at - cuesToCompare, 0);
         i < std::min(at + cuesToCompare, std::ssize(doubted_)); ++i) {
      Entry& old = doubted_[static_cast<std::size_t>(i)];
      const std::int64_t steps = std::abs(old.step - fresh.step);
      const float metres = distance(old.cue.position, fresh.cue.position);
      if (old.cue.name != fresh.cue.name || old.to != fresh.to || steps > slack_ || metres > cueSlackDistance) continue;
      if (fresh.to ? old.cue.data == fresh.cue.data : isAlike(old.cue.data, fresh.cue.data))
        pairs.emplace_back(steps, metres, &fresh, &old);
    }
  }
  std::ranges::sort(pairs);
  for (const auto& [steps, metres, fresh, old] : pairs) {
    if (fresh->cue.id == 0) fresh->cue.id = std::exchange(old->cue.id, 0);
  }
  std::erase_if(doubted_, [](const Entry& old) { return old.cue.id == 0; });
}

void CueLedger::settle() {
  if (!doubted_.empty() && !fresh_.empty()) recogniseDoubted();
  for (Entry& entry : fresh_) show(std::move(entry));
  fresh_.clear();

  const Step now = timeline_->now();
  std::erase_if(doubted_, [&](const Entry& old) {
    if (old.step + slack_ > now) return false;
    inboxes_->postAnyway([&](FrameInbox& inbox) { inbox.cancelled.push_back(old.cue.id); });
    return true;
  });
  for (; !shown_.empty() && shown_.front().step + memory_ < now; shown_.pop_front()) forgotten_ = shown_.front().step;
}

void CueLedger::restored() {
  if (!inboxes_->rollingBack) {
    shown_.clear();
    doubted_.clear();
    fresh_.clear();
    forgotten_ = {};
    return;
  }
  const Step now = timeline_->now();
  std::erase_if(fresh_, [&](const Entry& entry) { return entry.step > now; });
  for (; !shown_.empty() && shown_.back().step > now; shown_.pop_back()) doubted_.push_back(std::move(shown_.back()));
}

void CueLedger::keepNames(const KeepName& keep) const {
  for (const Entry& entry : shown_) keep(entry.cue.name);
  for (const Entry& entry : doubted_) keep(entry.cue.name);
  for (const Entry& entry : fresh_) keep(entry.cue.name);
}

}  // namespace troupe::detail
