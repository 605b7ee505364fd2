component: waypointMovement
doc: Moves the actor along a path.
spatial: false
moves: position
events: [arrived]
settings:
  points: {type: points, min: -1000000, max: 1000000, maxLength: 256, default: [], doc: Offsets from where it began.}
  speed: {type: float, min: 0, default: 2, doc: Metres a second.}
  waitSeconds: {type: float, min: 0, default: 0, doc: How long it stays at each point.}
  mode: {type: enum, values: [pingPong, loop, once], default: pingPong, doc: What it does at the end.}
  enabled: {type: bool, default: true, doc: Whether it moves.}
