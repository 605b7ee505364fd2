actor: Dial
doc: Turns its props into choices in tickLocal, whether or not the game has them.
props:
  number: 0
  word: {type: name}
state:
  notch: {type: enum, values: [low, high]}
  picks: {type: list, of: {type: struct, fields: {kind: {type: class}}}}
localWrites: [notch, picks]
hooks: [tickLocal]
