component: joint
doc: Holds two bodies together. Its place is the anchor, and its own +Y the axis.
uses: [placement]
includes: [physics/joints/joint.hpp]
events: [broke]
settings:
  kind: {type: enum, values: [ball, hinge, slider, fixed, distance], cpp: JointKind, default: ball, doc: How the two can still move.}
  first: {type: actor, doc: "A body; without it, the joint's own actor."}
  second: {type: actor, doc: "Another body; without it, the world."}
  firstOffset: {type: vec3, min: -1000000, max: 1000000, implied: [0, 0, 0], doc: "Where a distance joint holds `first`, in that actor's space."}
  limits: {type: vec2, min: -1000000, max: 1000000, doc: "`[min, max]` in degrees or metres, of `first` against `second`."}
  twistLimits: {type: vec2, min: -180, max: 180, doc: "`[min, max]` in degrees about the axis of a ball joint."}
  motorSpeed: {type: float, implied: 0, doc: Degrees or metres a second.}
  motorForce: {type: float, min: 0, implied: 0, doc: "The motor's greatest torque or force. With 0, it is off."}
  springTarget: {type: float, implied: 0, doc: The angle or the distance at which the spring is slack.}
  springStiffness: {type: float, min: 0, implied: 0, doc: "Newtons a metre, or newton metres a radian."}
  springDamping: {type: float, min: 0, implied: 0, doc: "The same for each metre or radian a second."}
  breakForce: {type: float, min: 0, doc: The newtons beyond which it breaks.}
  breakTorque: {type: float, min: 0, doc: The newton metres beyond which it breaks.}
  collide: {type: bool, implied: false, doc: Whether the two still collide.}
  enabled: {type: bool, default: true, doc: Whether it holds.}
