actor: Ferry
doc: A platform that turns as it travels, once it is set going.
components:
  root: {type: box, halfExtents: [1.5, 0.1, 1.5], collision: block, body: kinematic}
  look: {type: mesh, attach: root, color: "#5b8fd6"}
  path: {type: waypointMovement, points: $points, speed: $speed, mode: once, enabled: $going}
  spin: {type: rotatingMovement, degreesPerSecond: $degreesPerSecond, enabled: $going}
props:
  going: false
  points: {type: list, of: vec3, maxLength: 4, doc: "Its path, as offsets from where it starts."}
  speed: {type: float, default: 2, doc: In metres a second.}
  degreesPerSecond: 45.0
