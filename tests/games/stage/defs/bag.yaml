actor: Bag
doc: Has a field of every type.
renamedFrom: Sack
props:
  flag: false
  coins: {type: int, default: 3, min: 0, max: 99, renamedFrom: gold}
  big: {type: int64}
  weight: 1.5
  limit: {type: float, optional: true}
  spot: {type: vec2}
  home: [0, 1, 0]
  facing: {type: quat}
  tint: {type: color}
  word: {type: name}
  motto: {type: text, maxLength: 16}
  mood: {type: enum, values: [calm, {name: angry, renamedFrom: mad}]}
  target: {type: actor}
  kind: {type: class}
  gift: {type: struct, fields: {item: coin, amount: 1}}
state:
  samples: {type: list, of: float, maxLength: 16}
  waves: {type: list, maxLength: 2, of: {type: struct, fields: {leader: {type: actor}, size: 1}}}
