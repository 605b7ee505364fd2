actor: Trolley
doc: 400 kg on four wheels, 2 m apart each way. It stands 0.45 m above the ground, with its centre of mass 0.2 m above that.
components:
  root: {type: box, halfExtents: [1, 0.1, 1], collision: block, body: dynamic, mass: 400, angularDamping: 0, centreOfMass: [0, -0.25, 0]}
  frontLeft: {type: wheel, attach: root, offset: [1, -0.2, 1], radius: 0.25, grip: $grip, dampingRatio: $damping, motorSpeed: $speed, motorForce: $force, brakeForce: $brake, locked: $locked, steerDegrees: $steer}
  frontRight: {type: wheel, attach: root, offset: [-1, -0.2, 1], radius: 0.25, grip: $grip, dampingRatio: $damping, motorSpeed: $speed, motorForce: $force, brakeForce: $brake, locked: $locked, steerDegrees: $steer}
  rearLeft: {type: wheel, attach: root, offset: [1, -0.2, -1], radius: 0.25, grip: $grip, dampingRatio: $damping, motorSpeed: $speed, motorForce: $force, brakeForce: $brake, locked: $locked}
  rearRight: {type: wheel, attach: root, offset: [-1, -0.2, -1], radius: 0.25, grip: $grip, dampingRatio: $damping, motorSpeed: $speed, motorForce: $force, brakeForce: $brake, locked: $locked}
  tyre: {type: mesh, attach: frontLeft}
props:
  grip: 1.0
  damping: 0.5
  speed: 0.0
  force: 0.0
  brake: 0.0
  locked: false
  steer: 0.0
