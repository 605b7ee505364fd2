actor: MovingPlatform
doc: |
  A box that travels along a path, and carries characters and bodies.
  The path is the place where it began play, and then each of `points`. It emits `arrived` at the path's end.
capacity: 64
components:
  root: {type: box, halfExtents: $halfExtents, collision: block, body: kinematic}
  look: {type: mesh, attach: root, asset: $asset, color: $color}
  path: {type: waypointMovement, points: $points, speed: $speed, waitSeconds: $waitSeconds, mode: $mode, enabled: $enabled}
props:
  points: {type: list, of: {type: vec3, min: -1e6, max: 1e6}, unit: m, doc: "Offsets from where it began, in world axes."}
  speed: {type: float, default: 2, unit: m/s}
  waitSeconds: {type: float, unit: s, doc: How long it waits at each point.}
  mode: {type: enum, values: [pingPong, loop, once]}
  enabled: {type: bool, default: true, doc: Whether it moves. The signals `start` and `stop` set it.}
  halfExtents: {type: vec3, default: [1, 0.1, 1], unit: m, doc: Half its size along each axis.}
  asset: {type: name}
  color: {type: color, default: "#5b8fd6"}
signals: [start, stop]
hooks: [onSignal]
