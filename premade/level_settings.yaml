actor: LevelSettings
doc: Settings of the whole level. There can be only one.
unique: true
capacity: 1
props:
  killHeight:
    type: float
    optional: true
    unit: m
    doc: An actor that moves from above it to below it ends, with this reason, and a pawn respawns. Null is no such height.
