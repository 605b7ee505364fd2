game: horde
level: ../field.yaml
seats: 4
layers: [enemy]
globals:
  bolts: {type: int, min: 0, max: 2000, doc: How many the players keep in the air together.}
  boltSpeed: {type: float, default: 20, min: 1, unit: m/s}
  range: {type: float, default: 30, min: 1, unit: m, doc: How far from a player it looks for targets.}
  kills: 0
seatState: {blasts: 0}
parts:
  spells: {type: abilities, abilities: {blast: {cooldown: 1}}}
systems:
  - bite
  - blast
  # After all that ends in a step, so that the next begins at full numbers.
  - {name: reinforce, phase: lifeSpans}
  - {name: shoot, phase: lifeSpans}
hooks: [onDeath]
