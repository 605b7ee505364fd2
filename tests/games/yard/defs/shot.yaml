actor: Shot
components:
  root: {type: sphere, radius: 0.1, layer: projectile}
  flight: {type: projectileMovement, speed: $speed, gravityScale: $gravityScale, bounces: $bounces}
props:
  speed: 20.0
  gravityScale: 0.0
  bounces: 0
overlaps: true
