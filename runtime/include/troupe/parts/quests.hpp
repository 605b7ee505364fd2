#pragma once

#include <troupe/parts/part.hpp>

namespace troupe {

class Quests;
using QuestName = PartName<Quests>;

/// One objective of one quest.
struct ObjectiveName {
  QuestName quest;
  Name name;
  bool operator==(const ObjectiveName&) const = default;
};

enum class QuestStatus : std::uint8_t { inactive, active, completed, failed };

/// Quests, each with objectives that count up to a target. They belong to no seat, and change only when called. A call
/// that does not apply to a quest's status does nothing, and returns false. An unknown name throws.
class Quests : public detail::Part<Quests> {
 public:
  struct Objective {
    Declared name;
    int target = 1;
  };
  struct Quest {
    Declared name;
    std::vector<Objective> objectives;  ///< Without any, only `complete` completes it.
  };
  struct Settings {
    std::vector<Quest> quests;
    Callback<void(QuestName quest)> onStart;
    /// These three come in this order.
    Callback<void(ObjectiveName objective, int value)> onProgress;
    Callback<void(ObjectiveName objective)> onObjective;
    Callback<void(QuestName quest)> onComplete;
    Callback<void(QuestName quest)> onFail;
  };
  static constexpr std::string_view type = "quests";
  using Part::Part;

  /// Makes an inactive or failed quest active, with its objectives at 0.
  bool start(QuestName quest);
  /// Changes an objective of an active quest, within 0 and its target. One that falls below that is no longer done.
  bool progress(ObjectiveName objective, int amount = 1);
  bool set(ObjectiveName objective, int value);
  /// Sets each objective of an active quest to its target, in their order, and completes it.
  bool complete(QuestName quest);
  /// Ends an active quest, and leaves its objectives as they are.
  bool fail(QuestName quest);

  QuestStatus status(QuestName quest) const;
  /// How far an objective is, and whether it has reached its target.
  int value(ObjectiveName objective) const;
  bool done(ObjectiveName objective) const;
  /// Makes all inactive, without a callback.
  void reset();

 protected:
  /// Quests change only when they are called.
  void step() {}

 private:
  friend struct detail::RulesOf<Quests>;
  static detail::Type describe(const Settings& settings);
  std::string accept() const;
};

}  // namespace troupe
