actor: Plank
doc: Eight metres long, along x.
components:
  root:
    type: box
    halfExtents: [4, 0.1, 1]
    collision: block
    body: dynamic
    mass: $mass
    centreOfMass: $centre
    lockPosition: $lockPosition
    lockRotation: $lockRotation
    angularDamping: 0
props:
  mass: 60.0
  centre: {type: vec3}
  lockPosition: {type: enum, values: [none, xz, xyz]}
  lockRotation: {type: enum, values: [none, xy, xyz]}
