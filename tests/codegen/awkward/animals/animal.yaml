actor: Animal
props:
  speed: 1.0
  diet: {type: enum, values: [seeds, worms]}
state:
  seen: {type: list, of: {type: struct, fields: {what: "", count: 0}}, maxLength: 2}
timers: [{name: nap, renamedFrom: sleep}]
hooks: [tickLocal, onTimer]
localWrites: [position, seen]
