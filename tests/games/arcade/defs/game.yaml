# A game that is quick to step, and counts what its seats do.
game: arcade
seats: 32
player: {class: Ship, spawn: origin}
input:
  throttle: {type: float, min: 0, max: 1}
  stance: {type: enum, values: [tall, low]}
messages:
  note:
    number: int
    topic: {type: name}
    about: {type: actor, of: Ship}
    words: {type: text, maxLength: 16}
    kind: {type: class}
    marks: {type: list, of: {type: int, min: 0}, maxLength: 400}
    place: {type: vec3, optional: true}
  echo: {number: int}
  crash: {}
  travel: {}
cues:
  bang: {seat: int, count: int}
globals: {joins: 0, leaves: 0}
seatState:
  presses: {default: 0, replicate: owner}
  notes: 0
  notesInOrder: true
  topic: {type: name}
  marks: 0
parts:
  glow: {type: timers, on: client, slots: [fade]}
hooks: [onJoin, onLeave, onMessage, onLoadLevel]
