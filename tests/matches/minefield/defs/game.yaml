game: minefield
level: ../levels/field.yaml
seats: 4
input:
  gear: {type: enum, values: [low, middle, high]}
  dial: {type: int, default: 2, min: 2, max: 5}
messages:
  poke: {times: int}
globals:
  luck: {type: int, doc: 'From 0 to 9, drawn as the run begins.'}
  score: 0
  stage: {type: enum, values: [playing, won]}
seatState:
  jumps: 0
systems: [keepScore]
hooks: [init, onMessage]
