actor: Bird
doc: Has every hook.
extends: Flier
components:
  body: {type: capsule, collision: $contact, body: kinematic, layer: $layer, mask: $mask}
  look: {type: mesh, attach: body, scale: 2, color: $plumage}
props:
  contact: {type: enum, values: [overlap, block]}
  layer: {type: enum, values: [default, pawn]}
  mask: {type: list, of: {type: enum, values: [default, projectile]}, default: [default]}
  plumage: {type: color, default: [1, 1, 0]}
timers: [moult]
signals: [switch]
health: 1
overlaps: point
lifeSpan: 60
hooks: [construct, beginPlay, tick, tickLocal, endPlay, onBeginOverlap, onEndOverlap, onHit, modifyDamage, onDamage,
        onDeath, onTimer, onSignal]
localWrites: [velocity]
