actor: Cow
overlaps: point
props:
  weight: 500.0
  mood: {type: enum, values: [calm, mad, sleepy]}
  spots: 3
  pal: {type: actor}
