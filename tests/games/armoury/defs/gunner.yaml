actor: Gunner
components:
  root: {type: characterBody}
  look: {type: mesh, attach: root, clip: $clip, clipSpeed: 2}
props:
  weapon: {type: row, of: weapons, replicate: all}
  team: {type: Team}
  kit: {type: Loadout}
  range: 14
state:
  dealt: 0
  ticks: 0
  clip: ""
  bullets: {default: 6, replicate: owner}
  mark: {type: actor, replicate: all}
health: {default: 100, replicate: all}
hooks: [tick]
methods:
  - bool outranges(const Sniper& other) const
