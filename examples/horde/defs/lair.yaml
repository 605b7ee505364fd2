actor: Lair
doc: Fills a ring with enemies, and replaces each that dies with one on the rim.
props:
  enemies: {type: int, default: 2500, min: 1, max: 2500}
  radius: {type: float, default: 60, min: 1, unit: m}
  speed: {type: float, default: 3, min: 0, unit: m/s, doc: The mean of its enemies.}
state:
  attack: {type: waves, maxAlive: 2500}
hooks: [beginPlay, attack.onSpawn]
