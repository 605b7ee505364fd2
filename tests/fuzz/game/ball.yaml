actor: Ball
capacity: 4
components:
  root: {type: sphere, radius: $radius, collision: block, body: dynamic, mass: $mass, restitution: $bounce}
props:
  radius: {type: float, min: 0.001, default: 0.5}
  mass: {type: float, min: 0.001, default: 1}
  bounce: {type: float, min: 0, max: 1}
health: 3
destroyOnDeath: true
overlaps: true
