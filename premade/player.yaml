actor: Player
doc: |
  The default pawn. It walks, sprints and jumps by its seat's input, and faces the way that it is steered.
  When it dies it stands still, and after a while respawns at a PlayerStart.
capacity: 64
components:
  root:
    type: characterBody
    radius: $radius
    height: $height
    walkSpeed: $walkSpeed
    sprintSpeed: $sprintSpeed
    jumpSpeed: $jumpSpeed
    acceleration: $acceleration
    deceleration: $deceleration
    maxSlopeDegrees: $maxSlopeDegrees
    stepHeight: $stepHeight
    snapDistance: $snapDistance
props:
  respawnSeconds: {type: float, default: 2, min: 0, doc: How long it stays dead.}
  radius: {type: float, default: 0.35, doc: In metres.}
  height: {type: float, default: 1.8, doc: In metres.}
  walkSpeed: {type: float, default: 3.2, doc: In metres a second.}
  sprintSpeed: {type: float, default: 6, doc: In metres a second.}
  jumpSpeed: {type: float, default: 6, doc: In metres a second.}
  acceleration: {type: float, default: 10, doc: In metres a second squared.}
  deceleration: {type: float, default: 14, doc: In metres a second squared.}
  maxSlopeDegrees: {type: float, default: 45, doc: The steepest ground that it can stand on.}
  stepHeight: {type: float, default: 0.4, doc: The highest step that it walks up in metres.}
  snapDistance: {type: float, default: 0.5, doc: The deepest drop that it walks down without falling in metres.}
health: 100
overlaps: true
timers: [respawn]
hooks: [tick, onDeath, onTimer]
