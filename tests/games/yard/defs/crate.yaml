actor: Crate
components:
  root: {type: box, halfExtents: [0.5, 0.5, 0.5], collision: block, body: dynamic, mass: $mass}
props:
  mass: 10.0
