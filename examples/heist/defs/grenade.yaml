actor: Grenade
components:
  root: {type: sphere, radius: 0.1, collision: block, body: dynamic, mass: 0.4, restitution: 0.45, rollingResistance: 0.3, layer: projectile, mask: [default]}
  look: {type: mesh, attach: root, color: "#335533"}
props: {blastRadius: 5.0, damage: 90.0}
lifeSpan: 1.6
events: [exploded]
hooks: [endPlay]
