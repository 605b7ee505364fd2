table: weapons
doc: What robbers and guards shoot with.
fields:
  damage: 10.0
  interval: {type: float, default: 0.1, min: 0, unit: s}
  magazine: {type: int, default: 30, min: 1}
  reloadSeconds: {type: float, default: 1.5, min: 0}
  spread: {type: float, default: 1, min: 0, unit: degrees}
  range: {type: float, default: 60, unit: m}
  noise: {type: float, default: 14, unit: m, doc: How far off guards hear it.}
rows:
  rifle: {damage: 18, interval: 0.12, magazine: 12}
  pistol: {damage: 25, interval: 0.4, magazine: 6, noise: 3}
  guardGun: {damage: 5, interval: 0.45, magazine: 5, reloadSeconds: 2, spread: 4, range: 25, noise: 0}
