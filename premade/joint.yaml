actor: Joint
doc: |
  Holds two bodies together, or one to the world. Its position is the anchor, and its own +Y the axis.
  Angles and distances are of `first` against `second`, and 0 as they were placed. It ends with either body.
extends: Switchable
capacity: 128
components:
  root:
    type: joint
    kind: $kind
    first: $first
    second: $second
    firstOffset: $firstOffset
    limits: $limits
    twistLimits: $twistLimits
    motorSpeed: $motorSpeed
    motorForce: $motorForce
    springTarget: $springTarget
    springStiffness: $springStiffness
    springDamping: $springDamping
    breakForce: $breakForce
    breakTorque: $breakTorque
    collide: $collide
    enabled: $enabled
props:
  kind: {type: enum, values: [ball, hinge, slider, fixed, distance]}
  first: {type: actor, required: true, doc: A body.}
  second: {type: actor, doc: Another body. Null is the world.}
  firstOffset: {type: vec3, unit: m, doc: "Where a distance joint holds `first`, in that actor's space."}
  limits: {type: vec2, optional: true, doc: "`[min, max]` in degrees or metres. For a ball joint, the max is the angle of a cone."}
  twistLimits: {type: vec2, optional: true, unit: degrees, doc: "`[min, max]` about the axis of a ball joint."}
  motorSpeed: {type: float, doc: Degrees or metres a second.}
  motorForce: {type: float, doc: "The motor's greatest torque in N·m, or force in N. With 0, it is off."}
  springTarget: {type: float, doc: The degrees or metres at which the spring is slack.}
  springStiffness: {type: float, doc: "N·m a radian, or N a metre."}
  springDamping: {type: float, doc: The same for each radian or metre a second.}
  breakForce: {type: float, optional: true, unit: N, doc: "Beyond it, the joint emits `broke` and ends."}
  breakTorque: {type: float, optional: true, unit: N·m}
  collide: {type: bool, doc: Whether the two still collide.}
