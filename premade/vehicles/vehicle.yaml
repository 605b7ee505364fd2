actor: Vehicle
doc: |
  A car of 1.8 by 4 m, which faces its +Z. A character that interacts with it gets in, and the car is then its seat's pawn.
  The input `move` steers to the right with x, and drives, brakes and reverses with y. `jump` is the handbrake, and
  `interact` or the signal `eject` gets the driver out.
extends: Interactable
capacity: 32
components:
  root:
    type: box
    halfExtents: [0.9, 0.3, 2]
    collision: block
    body: dynamic
    mass: $mass
    centreOfMass: [0, -0.25, 0]
    friction: 0.2
    angularDamping: 0.5
  look: {type: mesh, attach: root, asset: $asset, color: $color}
  use: {enabled: $vacant}
  seat: {type: scene, attach: root, offset: [0, -0.55, -0.3]}
  frontLeft:
    type: wheel
    attach: root
    offset: [0.8, -0.25, 1.3]
    travel: $suspensionTravel
    springHertz: $suspensionHertz
    grip: $grip
    motorSpeed: $motorSpeed
    motorForce: $motorForce
    brakeForce: $brakeForce
    steerDegrees: $leftDegrees
  frontRight:
    type: wheel
    attach: root
    offset: [-0.8, -0.25, 1.3]
    travel: $suspensionTravel
    springHertz: $suspensionHertz
    grip: $grip
    motorSpeed: $motorSpeed
    motorForce: $motorForce
    brakeForce: $brakeForce
    steerDegrees: $rightDegrees
  rearLeft:
    type: wheel
    attach: root
    offset: [0.8, -0.25, -1.3]
    travel: $suspensionTravel
    springHertz: $suspensionHertz
    grip: $grip
    motorSpeed: $motorSpeed
    motorForce: $motorForce
    brakeForce: $brakeForce
    locked: $rearLocked
  rearRight:
    type: wheel
    attach: root
    offset: [-0.8, -0.25, -1.3]
    travel: $suspensionTravel
    springHertz: $suspensionHertz
    grip: $grip
    motorSpeed: $motorSpeed
    motorForce: $motorForce
    brakeForce: $brakeForce
    locked: $rearLocked
  frontLeftLook: {type: mesh, attach: frontLeft, asset: $wheelAsset}
  frontRightLook: {type: mesh, attach: frontRight, asset: $wheelAsset}
  rearLeftLook: {type: mesh, attach: rearLeft, asset: $wheelAsset}
  rearRightLook: {type: mesh, attach: rearRight, asset: $wheelAsset}
props:
  prompt: Drive
  range: 3.0
  facingDegrees: 360.0
  topSpeed: {type: float, default: 25, min: 0, max: 1000, unit: m/s, doc: "In reverse, it has a third of that."}
  acceleration: {type: float, default: 7, min: 0, max: 1000, unit: m/s², doc: As far as its tyres grip.}
  grip: {type: float, default: 1.4, doc: "How hard it can corner and brake, in multiples of gravity."}
  steeringDegrees: {type: float, default: 32, min: 0, max: 60, unit: degrees, doc: "At speed, it steers only as far as its tyres grip."}
  suspensionTravel: {type: float, default: 0.2, unit: m, doc: How far a wheel can go up and down.}
  suspensionHertz: {type: float, default: 1.8, unit: Hz, doc: How stiff its springs are.}
  mass: {type: float, default: 1200, max: 1e6, unit: kg}
  parkingBrake: {type: bool, default: true, doc: Whether it holds still without a driver. A trailer does not.}
  recoverSeconds: {type: float, default: 2, min: 0, unit: s, doc: "How long a seat's vehicle lies helpless before it respawns; 0 is for ever."}
  asset: {type: name}
  wheelAsset: {type: name}
  color: {type: color, default: "#e0483c"}
state:
  driver: {type: actor, doc: The character that rides in it.}
  vacant: true
  throttle: {type: float, doc: "From -1 to 1. Without a seat, a hook can drive by this and the next two."}
  steering: {type: float, doc: "From -1, which is full left, to 1."}
  handbrake: true
  steered: {type: float, doc: How far its wheels have followed the steering.}
  leftDegrees: 0.0
  rightDegrees: 0.0
  motorSpeed: 0.0
  motorForce: 0.0
  brakeForce: 0.0
  rearLocked: true
overlaps: true
timers: [recover]
signals: [eject]
events: [entered, exited]
hooks: [tick, onInteract, onSignal, onTimer, endPlay]
