actor: Shot
components:
  root: {type: sphere, radius: $radius, layer: projectile}
  flight: {type: projectileMovement, speed: $speed, gravityScale: $gravityScale, bounces: $bounces, bounciness: $bounciness}
props:
  radius: 0.1
  speed: 20.0
  gravityScale: 0.0
  bounces: 0
  bounciness: 0.6
overlaps: true
