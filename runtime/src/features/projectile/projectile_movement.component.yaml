component: projectileMovement
doc: Flies the actor until it strikes something.
spatial: false
moves: position
movesFixedBodies: true
settings:
  speed: {type: float, min: 0, default: 20, doc: "Metres a second along its facing, unless it starts with a velocity."}
  gravityScale: {type: float, default: 0, doc: Multiplies the game's gravity.}
  bounces: {type: int, min: 0, default: 0, doc: How often it bounces before it stops.}
  bounciness: {type: float, min: 0, max: 1, default: 0.6, doc: The share of its speed into a surface that it keeps.}
  enabled: {type: bool, default: true, doc: Whether it moves.}
