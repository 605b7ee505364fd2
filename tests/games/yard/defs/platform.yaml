actor: Platform
components:
  root: {type: box, halfExtents: [3, 0.1, 3], collision: block, body: kinematic}
  path: {type: waypointMovement, points: $points, speed: $speed, waitSeconds: $wait, mode: $mode, enabled: $enabled}
  spin: {type: rotatingMovement, degreesPerSecond: $spin, enabled: $enabled}
props:
  points: {type: list, of: vec3}
  speed: 2.0
  wait: 0.0
  mode: {type: enum, values: [pingPong, loop, once]}
  spin: 0.0
  enabled: true
