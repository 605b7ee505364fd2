actor: Cattle
renamedFrom: Cow
overlaps: point
props:
  pal: {type: actor}
  horns: 2
  spots: 3
  mood: {type: enum, values: [sleepy, glad, {name: angry, renamedFrom: mad}, calm], default: calm}
  mass: {type: float, default: 500, renamedFrom: weight}
