#include <troupe/parts/quests.hpp>

#include "parts/declarations.hpp"

namespace troupe {
namespace {

using namespace detail;

struct Tally {
  std::int32_t value = 0;
  bool done = false;  ///< Set as that is reported, so that the quest's completion cannot be reported first.
};

constexpr auto membersOf(const Tally* /*type*/) { return std::tuple{&Tally::value, &Tally::done}; }

/// The state of one quest.
class QuestState {
 public:
  QuestState(const PartSite& site, QuestName name)
      : QuestState(site, indexOfDeclared(site, "quest", settingsOf<Quests>(site).quests, name)) {}

  QuestStatus status() const { return slice_[0].get<QuestStatus>(); }
  void setStatus(QuestStatus status) const { slice_[0].set(status); }
  bool active() const { return status() == QuestStatus::active; }
  std::size_t indexOf(Name objective) const {
    return indexOfDeclared(slice_.site(), "objective", quest->objectives, objective);
  }

  /// Reports the progress, and then what that completes. Each callback may have changed what the next would report.
  void set(std::size_t index, std::int64_t wanted) const {
    const Quests::Objective& objective = quest->objectives[index];
    const ObjectiveName name{quest->name.name(), objective.name.name()};
    const auto value = static_cast<int>(std::clamp<std::int64_t>(wanted, 0, objective.target));
    if (const Tally before = tallies[index]; value != before.value) {
      tallies.set(index, {value, before.done && value == objective.target});
      settings().onProgress(slice_.site(), name, value);
    }
    if (const Tally now = tallies[index]; active() && !now.done && now.value >= objective.target) {
      tallies.set(index, {now.value, true});
      settings().onObjective(slice_.site(), name);
    }
    if (std::ranges::all_of(itemsOf(tallies), &Tally::done)) finish();
  }

  void finish() const {
    if (!active()) return;
    setStatus(QuestStatus::completed);
    settings().onComplete(slice_.site(), quest->name.name());
  }

  const Quests::Quest* quest;
  PackedArray<Tally> tallies;

 private:
  QuestState(const PartSite& site, std::size_t index)
      : quest(&settingsOf<Quests>(site).quests[index]), tallies(Slice(site)[index][1]), slice_(Slice(site)[index]) {}

  const Quests::Settings& settings() const { return settingsOf<Quests>(slice_.site()); }

  Slice slice_;
};

}  // namespace

Type Quests::describe(const Settings& settings) {
  namesIn("quests", settings.quests);
  const Type status = Type::enumeration({{"inactive"}, {"active"}, {"completed"}, {"failed"}});
  const Type tally = Type::structure({{"value", Type(Kind::int32)}, {"done", Type(Kind::boolean)}});
  std::vector<Field> quests;
  for (const Quest& quest : settings.quests) {
    for (const Objective& objective : quest.objectives) settingWithin("target", objective.target, 1, INT32_MAX);
    std::vector<Field> objectives;
    for (const Named& name : namesIn("objectives", quest.objectives)) objectives.push_back(memberNamed(name, tally));
    const Type state = Type::structure({{"status", status}, {"objectives", Type::structure(std::move(objectives))}});
    quests.push_back(memberNamed(quest.name.named(), state));
  }
  return Type::structure(std::move(quests));
}

// A value beyond its target is kept, so that a target can be lowered. The next call for it then completes it.
std::string Quests::accept() const {
  for (const Quest& quest : settings().quests) {
    const QuestState state(site(), quest.name.name());
    for (std::size_t index = 0; index < state.tallies.size(); ++index) {
      const int value = state.tallies[index].value;
      if (value < 0) return fmt::format("{} has a negative value", quest.name.name());
      // Its target may have been raised.
      if (state.active() && value < quest.objectives[index].target) state.tallies.set(index, {value, false});
    }
  }
  return {};
}

bool Quests::start(QuestName quest) {
  const QuestState state(site(), quest);
  if (state.active() || state.status() == QuestStatus::completed) return false;
  state.setStatus(QuestStatus::active);
  for (std::size_t index = 0; index < state.tallies.size(); ++index) state.tallies.set(index, {});
  settings().onStart(site(), state.quest->name.name());
  return true;
}

bool Quests::progress(ObjectiveName objective, int amount) {
  return set(objective, static_cast<int>(std::min<std::int64_t>(std::int64_t{value(objective)} + amount, INT32_MAX)));
}

bool Quests::set(ObjectiveName objective, int value) {
  const QuestState state(site(), objective.quest);
  const std::size_t index = state.indexOf(objective.name);
  if (!state.active()) return false;
  state.set(index, value);
  return true;
}

bool Quests::complete(QuestName quest) {
  const QuestState state(site(), quest);
  if (!state.active()) return false;
  for (std::size_t index = 0; index < state.tallies.size() && state.active(); ++index) state.set(index, INT32_MAX);
  state.finish();
  return true;
}

bool Quests::fail(QuestName quest) {
  const QuestState state(site(), quest);
  if (!state.active()) return false;
  state.setStatus(QuestStatus::failed);
  settings().onFail(site(), state.quest->name.name());
  return true;
}

QuestStatus Quests::status(QuestName quest) const { return QuestState(site(), quest).status(); }

int Quests::value(ObjectiveName objective) const {
  const QuestState state(site(), objective.quest);
  return state.tallies[state.indexOf(objective.name)].value;
}

bool Quests::done(ObjectiveName objective) const {
  const QuestState state(site(), objective.quest);
  return state.tallies[state.indexOf(objective.name)].done;
}

void Quests::reset() { resetPart(site()); }

}  // namespace troupe
