actor: Ghost
doc: A visitor that does not block.
capacity: 2048
components:
  root: {type: sphere, radius: 0.5, layer: enemy}
overlaps: true
