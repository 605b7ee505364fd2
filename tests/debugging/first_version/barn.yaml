actor: Barn
props:
  colour: {type: enum, values: [red, green]}
  stalls: {type: list, of: int, maxLength: 4}
  sign: {type: struct, fields: {size: 1, font: plain}}
  height: 4
  keeper: {type: actor}
  stocks: {type: class}
