actor: Rambler
doc: A visitor that goes round in a circle.
components:
  root: {type: sphere, radius: 0.5}
overlaps: true
hooks: [tickLocal]
localWrites: [position, velocity]
