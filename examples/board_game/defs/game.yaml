game: noughts
level: ../room.yaml
seats: 2
player: none
messages:
  place: {cell: {type: int, min: 0, max: 8}}  # Row by row.
  yourTurn: {round: int}
  tooSlow: {}
globals:
  board:
    type: list
    maxLength: 9
    of: {type: enum, values: [free, cross, nought]}
    default: [free, free, free, free, free, free, free, free, free]
  result: {type: enum, values: [open, crossesWin, noughtsWin, draw]}
parts:
  turns: {type: turns, turnSeconds: 30}
hooks: [onJoin, onLeave, onMessage, turns.onTurn, turns.onTimeout]
