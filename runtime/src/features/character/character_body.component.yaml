component: characterBody
doc: An upright capsule that walks, jumps and rides. It is always the root.
shape: true
body: character
uses: [filter]
defaults: {layer: pawn}
settings:
  radius: {type: float, min: 0.001, default: 0.35, doc: Metres.}
  height: {type: float, min: 0.001, default: 1.8, doc: Metres from its feet to its top.}
  mass: {type: float, min: 0.001, default: 80, doc: Kilograms.}
  walkSpeed: {type: float, min: 0, default: 3.2, doc: Metres a second.}
  sprintSpeed: {type: float, min: 0, default: 6, doc: Metres a second.}
  jumpSpeed: {type: float, min: 0, default: 6, doc: Metres a second as it leaves the ground.}
  acceleration: {type: float, min: 0, default: 10, doc: How quickly it gains speed.}
  deceleration: {type: float, min: 0, default: 14, doc: How quickly it loses speed.}
  maxSlopeDegrees: {type: float, min: 0, max: 89, default: 45, doc: The steepest slope that it walks up.}
  stepHeight: {type: float, min: 0, default: 0.4, doc: The highest step that it climbs.}
  snapDistance: {type: float, min: 0, default: 0.5, doc: The deepest drop over which it stays on the ground.}
  gravityScale: {type: float, default: 1, doc: Multiplies the game's gravity.}
  enabled: {type: bool, default: true, doc: "If false, it neither moves nor blocks."}
