actor: Barn
doc: It has lost something of every field, and the class Ghost is gone.
props:
  colour: {type: enum, values: [red, blue], default: blue}
  stalls: {type: list, of: int, maxLength: 2}
  sign: {type: struct, fields: {size: 1}}
  keeper: {type: actor}
  stocks: {type: class}
