actor: Crate
doc: A wooden box that is damaged by hard knocks, and breaks into splinters.
components:
  root: {type: box, halfExtents: [0.5, 0.5, 0.5], collision: block, body: dynamic, mass: 2}
  look: {type: mesh, asset: crate, attach: root, color: "#c98b3a"}
props:
  toughness: {type: float, default: 6, min: 0, doc: The impulse in newton seconds that a knock must pass to do damage.}
  splinters: {type: int, default: 3, min: 0, max: 16, doc: How many it breaks into.}
tags: [breakable]
health: 10
destroyOnDeath: true
overlaps: true
hooks: [onHit, onDeath]
