actor: Hoard
doc: "Every way to nest a type, and text that is not code: \"*/\", \u202E, ??/ and a final \\"
props:
  waves:
    type: list
    maxLength: 2
    of:
      type: struct
      fields:
        name: {type: text, maxLength: 8, default: "é\n??)"}
        kind: {type: enum, values: [melee, {name: default, renamedFrom: usual}]}
        spots: {type: list, of: {type: struct, fields: {position: [0, 0, 0], id: 0}}, maxLength: 2}
    default: [{}, {kind: default, spots: [{id: 1}, {}]}]
  grid: {type: list, of: {type: list, of: int, maxLength: 2}, maxLength: 3, default: [[], [1], [1, 2]]}
  onlyEmpty: {type: list, of: {type: list, of: name, maxLength: 2}, default: [[]]}
  words: {type: list, of: {type: text, maxLength: 4}, default: [a, b]}
  gaps: {type: list, of: {type: vec2, optional: true}, default: [null, [1, 2]]}
  friends: {type: list, of: {type: actor, of: Hoard}, default: [null]}
  kinds: {type: list, of: class, default: [null, Bird]}
  prize: {type: struct, optional: true, fields: {type: gold, std: 1, troupe: x, value: {type: name}}, default: {std: 2}}
  blank: {type: struct, optional: true, fields: {on: true}, default: {}}
  absent: {type: struct, optional: true, fields: {on: true}}
  outer: {type: struct, fields: {inner: {type: struct, optional: true, fields: {n: 1}}}, default: {inner: {n: 2}}}
  mood: {type: enum, optional: true, values: [calm, angry], default: angry}
  label: {type: text, optional: true, default: hi, doc: "Ends in a trigraph ??/"}
  item: {type: name, optional: true, default: key}
  color: {type: enum, values: [red, green]}
  hoard: {type: enum, values: [small, large]}
  tint: {type: color, default: "#ff800040"}
  facing: {type: quat}
  spawns: {type: class, of: Animal, default: Bird}
  least: {type: int64, default: -9223372036854775808, max: 5000000000}
  lowest: -2147483648
  tiny: 1e-45
  huge: 3.4028235e38
state:
  value: 0
  get: 0
  std: 0
  troupe: 0
  info: 0
  rt: 0
events: [break, found]
tags: ['"quoted"', größe]
