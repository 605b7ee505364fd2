#pragma once

#include <troupe/world/world.hpp>

namespace troupe::detail {

/// What ends a match: any of some conditions, each written as `EVENT`, `EVENT:ACTOR` or `GLOBAL=VALUE`.
class Until {
 public:
  /// Never.
  Until() = default;
  /// Throws an InputError for an event, a global or a value that the game does not have.
  Until(const Game& game, std::span<const std::string> conditions);

  bool isNever() const { return conditions_.empty(); }
  /// Whether the world must keep its events.
  bool needsEvents() const;
  /// The first that holds after the world's last step, as it was written; or null.
  const std::string* metIn(const World& world) const;

  /// Notes which of their actors the world has. To be called when a run has begun, and after each step.
  void follow(const World& world);
  /// A line for each of those that it never had.
  std::vector<std::string> doubts(const World& world) const;

 private:
  struct Condition {
    std::string text;
    std::string event;  ///< Empty if it is about a global.
    std::string actor;
    bool hasSeenActor = false;
    ColumnIndex global{};
    std::vector<std::byte> packed;
  };

  static Condition read(const Game& game, const std::string& text);
  static bool holds(const Condition& condition, const World& world);

  std::vector<Condition> conditions_;
};

}  // namespace troupe::detail
