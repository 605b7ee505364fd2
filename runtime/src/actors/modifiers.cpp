#include "actors/modifiers.hpp"

namespace troupe::detail {

void declareMover(ActorTable& table, Mover mover) {
  const Type number(Kind::float32);
  const MotionModifiers neutral;
  table.motion.mover = mover;
  table.motion.modifiers =
      table.addState("motion.modifiers", Type::structure({{"gravityScale", number, neutral.gravityScale},
                                                          {"maxFallSpeed", number, neutral.maxFallSpeed},
                                                          {"speedScale", number, neutral.speedScale},
                                                          {"buoyancy", number},
                                                          {"drag", number}}));
}

ModifierReset::ModifierReset(Actors& actors) : Feature({Phase::bodies}) {
  for (ActorTable& table : actors.tables()) {
    if (table.motion.modifiers) tables_.emplace_back(&table, table.addReader());
  }
}

void ModifierReset::step(Phase /*phase*/) {
  for (const auto& [table, reader] : tables_) {
    if (!table->takeAnyMark(reader)) continue;
    const Column<MotionModifiers> column = *table->motion.modifiers;
    for (Row block = 0; block < table->blockCount(); ++block) {
      if (!table->takeMarks(reader, std::array{column.index}, block)) continue;
      const Rows rows = table->block(block);
      for (Location actor{table, rows.first}; actor.row < rows.end; ++actor.row) actor.change(column, {});
    }
  }
}

}  // namespace troupe::detail
