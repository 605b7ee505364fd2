actor: Player
doc: |
  The default pawn. It walks, sprints and jumps by its seat's input, and faces the way that it is steered.
  When it dies it stands still, and after a while respawns at its checkpoint or a PlayerStart.
capacity: 64
components:
  root:
    type: characterBody
    radius: $radius
    height: $height
    mass: $mass
    walkSpeed: $walkSpeed
    sprintSpeed: $sprintSpeed
    jumpSpeed: $jumpSpeed
    acceleration: $acceleration
    deceleration: $deceleration
    maxSlopeDegrees: $maxSlopeDegrees
    stepHeight: $stepHeight
    snapDistance: $snapDistance
    enabled: $enabled
  look: {type: mesh, attach: root, asset: $asset, color: $color}
props:
  respawnSeconds: {type: float, default: 2, min: 0, unit: s, doc: How long it stays dead.}
  radius: {type: float, default: 0.35, unit: m}
  height: {type: float, default: 1.8, unit: m}
  mass: {type: float, default: 80, unit: kg}
  walkSpeed: {type: float, default: 3.2, unit: m/s}
  sprintSpeed: {type: float, default: 6, unit: m/s}
  jumpSpeed: {type: float, default: 6, unit: m/s}
  acceleration: {type: float, default: 10, unit: m/s²}
  deceleration: {type: float, default: 14, unit: m/s²}
  maxSlopeDegrees: {type: float, default: 45, unit: degrees, doc: The steepest ground that it can stand on.}
  stepHeight: {type: float, default: 0.4, unit: m, doc: The highest step that it walks up.}
  snapDistance: {type: float, default: 0.5, unit: m, doc: The deepest drop that it walks down without falling.}
  enabled: {type: bool, default: true, doc: "If false, it neither moves nor blocks, and it can be attached."}
  asset: {type: name}
  color: {type: color, default: "#3fa7d6"}
health: 100
overlaps: true
timers: [respawn]
hooks: [tick, onDeath, onTimer]
