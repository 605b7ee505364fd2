#pragma once

#include "actors/feature.hpp"
#include "actors/globals.hpp"

namespace troupe::detail {

using HudText = Text<256>;
using HudBars = List<HudBar, 8>;

struct SeatColumns {
  static constexpr Column<bool> joined = ColumnIndex{0};
  static constexpr Column<ActorId> pawn = ColumnIndex{1};
  static constexpr Column<ActorId> ownPawn = ColumnIndex{2};  ///< The one that was spawned for it.
  static constexpr Column<ActorId> camera = ColumnIndex{3};
  static constexpr Column<HudText> prompt = ColumnIndex{4};
  static constexpr Column<HudText> message = ColumnIndex{5};
  static constexpr Column<Step> messageEnds = ColumnIndex{6};  ///< The first step that no longer shows it.
  static constexpr Column<HudText> text = ColumnIndex{7};
  static constexpr Column<HudBars> bars = ColumnIndex{8};
};

/// All that is kept for each seat. Its tables have a row for every seat up to the last that has joined, so that a run
/// without seats has none.
class Seats final : public Feature {
 public:
  Seats(State& state, const Game& game);

  bool hasJoined(Seat seat) const;
  List<Seat, maxSeats> joined() const;
  /// Throws if the seat has not joined.
  Row rowOf(Seat seat) const;

  /// Makes a seat of the game's joined, or not, with all its fields at their defaults.
  void open(Seat seat);
  void close(Seat seat);

  /// What each seat possesses, by its index; 0 for nothing.
  std::span<const ActorId> pawns() const { return table.array(SeatColumns::pawn); }
  std::optional<Seat> seatOf(ActorId pawn) const;
  /// Whether a seat possesses the actor, or it was spawned for one.
  bool holds(ActorId actor) const;
  /// The HUD's message, unless its time is over.
  HudText message(Row row, Step now) const {
    return now < table.get(SeatColumns::messageEnds, row) ? table.get(SeatColumns::message, row) : HudText();
  }
  void release(std::span<const ActorId> gone) override;

  /// Before a step's commands: no button is pressed or released any more.
  void clearEdges();

  Table table;
  Table input;
  ModuleTables fields;

 private:
  std::array<Table*, 4> all() { return {&table, &input, &fields[Module::premade], &fields[Module::game]}; }
};

/// The standard inputs, in the order of their keys, and then the game's.
std::vector<Field> inputFields(const Game& game);

/// The column of a button, and what to say if there is none.
std::optional<ColumnIndex> buttonNamed(std::span<const Field> inputs, std::string_view name);
std::string unknownButton(std::span<const Field> inputs, std::string_view name);

/// Whether an input is a Button, the only struct that one can be.
inline bool isButton(const Field& input) { return input.type.kind == Kind::structure; }

}  // namespace troupe::detail
