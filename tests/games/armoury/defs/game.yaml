game: armoury
seats: 4
player: {class: Gunner}
input: {side: Team}
messages:
  taunt: {team: Team}
cues:
  tracer: {to: vec3, weapon: {type: row, of: weapons}}
globals:
  score: {default: 0, replicate: all}
  secret: 0
  loaded: {type: list, of: name}
  taunts: 0
seatState:
  gold: {default: 0, replicate: owner}
hooks: [onLoadLevel, onMessage, playBot]
