actor: CheckpointVolume
doc: |
  A box whose position and yaw become the respawn point of a living pawn that enters it.
  It then emits `reached`. Unloading the level forgets it.
extends: Volume
capacity: 64
props:
  order: {type: int, doc: It does not count for a seat that has reached a higher one.}
  sequential: {type: bool, doc: Whether it counts only once the seat has reached the level's next lower order.}
events: [reached]
hooks: [onBeginOverlap]
