group: body
doc: The rigid body of a shape that blocks.
onlyIfBlocking: true
includes: [physics/body.hpp]
settings:
  body: {type: enum, values: [fixed, kinematic, dynamic], cpp: BodyKind, default: fixed, constant: true, doc: What moves it.}
  mass: {type: float, min: 0.001, default: 1, doc: "Kilograms, for the whole body."}
  gravityScale: {type: float, default: 1, doc: Multiplies the game's gravity.}
  linearDamping: {type: float, min: 0, max: 1, default: 0, doc: How much its travel slows.}
  angularDamping: {type: float, min: 0, max: 1, default: 0.05, doc: How much its spin slows.}
  centreOfMass: {type: vec3, min: -1000000, max: 1000000, doc: "Metres from its position; without it, the centre of its volume."}
  lockPosition: {type: enum, values: [none, x, y, z, xy, xz, yz, xyz], cpp: AxisSet, implied: none, doc: The world's axes along which it never moves.}
  lockRotation: {type: enum, values: [none, x, y, z, xy, xz, yz, xyz], cpp: AxisSet, implied: none, doc: The world's axes about which it never turns.}
