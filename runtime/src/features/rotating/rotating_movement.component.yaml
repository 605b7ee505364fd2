component: rotatingMovement
doc: Turns the actor steadily.
spatial: false
moves: rotation
settings:
  degreesPerSecond: {type: float, default: 90, doc: How fast it turns.}
  axis: {type: vec3, default: [0, 1, 0], doc: In the actor's own space.}
  enabled: {type: bool, default: true, doc: Whether it moves.}
