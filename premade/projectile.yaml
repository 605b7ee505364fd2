actor: Projectile
doc: |
  Flies along its facing, unless it was given a velocity, and damages what it hits.
  It passes its owner, its instigator and other projectiles, and ends when it hits something with health or has no bounce left.
components:
  root: {type: sphere, radius: $radius, layer: projectile}
  look: {type: mesh, attach: root, asset: $asset, color: $color}
  flight:
    type: projectileMovement
    speed: $speed
    gravityScale: $gravityScale
    bounces: $bounces
    bounciness: $bounciness
    enabled: $enabled
props:
  speed: {type: float, default: 20, unit: m/s}
  gravityScale: {type: float, doc: Multiplies gravity.}
  bounces: {type: int, doc: How often it bounces.}
  bounciness: {type: float, default: 0.6, doc: The share of its speed into a surface that a bounce gives back.}
  enabled: {type: bool, default: true, doc: Whether it flies.}
  radius: {type: float, default: 0.1, unit: m}
  damage: {type: float, default: 10, min: 0, unit: health, doc: "Dealt as the causer, in the name of its instigator."}
  type: {type: name, doc: The type of the damage.}
  asset: {type: name}
  color: {type: color, default: "#ff7a45"}
lifeSpan: 5
hooks: [onHit]
