game: parlour
version: 3
stepRate: 30
gravity: [0, -5, 0]
seats: 4
player: {class: Hero, spawn: playerStart, startTag: south}
layers: [ghost]
input: {aim: vec3, dash: button, stance: {type: enum, values: [tall, low]}}
messages:
  playCard: {card: {type: int, min: 0, max: 51}, target: actor}
  dealt: {cards: {type: list, of: int, maxLength: 4}}
  pass: {}
globals: {score: 0, wind: 0.0}
seatState: {gold: 5}
systems:
  - rules
  - {name: early, phase: timers}
  - {name: glitter, on: client}
  - {name: tally, on: both}
  - {name: nudge, before: bodies}
hooks: [init, onJoin, onLeave, onMessage, onDeath, onUnloadLevel]
