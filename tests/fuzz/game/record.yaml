actor: Record
renamedFrom: Note
capacity: 4
components:
  root: {type: text, text: $label, color: $tint}
  arm: {type: scene, attach: root, offset: $where}
  spin: {type: rotatingMovement, axis: $where}
props:
  flag: true
  count: {type: int, min: 0, max: 1000, renamedFrom: total}
  big: {type: int64}
  flat: {type: vec2}
  where: [1, 2, 3]
  turn: {type: quat}
  tint: {type: color}
  label: {type: text, maxLength: 32}
  mood: {type: enum, values: [calm, {name: angry, renamedFrom: mad}]}
  partner: {type: actor, of: Ball}
  kind: {type: class}
  limit: {type: float, optional: true}
  gifts: {type: list, maxLength: 2, of: {type: struct, fields: {item: coin, amount: 1}}}
