actor: Race
doc: |
  Makes the level's CheckpointVolumes a circuit, and shows each seat its lap, its place and its time. There can be only one.
  The checkpoints count only in their order, and the lowest is the line. It emits `lapped` and `finished` with the pawn.
unique: true
capacity: 1
props:
  laps: {type: int, default: 3, min: 1}
state:
  finishers: 0
events: [lapped, finished]
hooks: [beginPlay, tick, endPlay]
