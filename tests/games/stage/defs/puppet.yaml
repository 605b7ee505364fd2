actor: Puppet
doc: Does in each hook what a test has cued. It is a visitor, and its props can make it a volume or a platform.
capacity: 64
overlaps: true
components:
  root:
    type: box
    halfExtents: $halfExtents
    enabled: $enabled
    collision: $collision
    layer: $layer
    mask: $mask
    body: kinematic
  hand: {type: sphere, attach: root, offset: [0, 0, 1], radius: 0.5, collision: $handCollision}
props:
  halfExtents: [0.5, 0.5, 0.5]
  enabled: true
  collision: {type: enum, values: [none, overlap, block]}
  handCollision: {type: enum, values: [none, overlap]}
  layer: {type: enum, values: [default, pawn, projectile]}
  mask:
    type: list
    maxLength: 3
    of: {type: enum, values: [default, pawn, projectile]}
    default: [default, pawn, projectile]
  count: 0
timers: [first, {name: second, renamedFrom: other}]
signals: [ping, pong]
events: [rang]
hooks: [construct, beginPlay, tick, endPlay, onBeginOverlap, onEndOverlap, onHit, modifyDamage, onDamage, onDeath,
        onTimer, onSignal]
