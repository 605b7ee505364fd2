actor: Bolt
doc: What the players shoot. It passes through them.
extends: Projectile
capacity: 2000
components:
  root: {mask: [default, enemy]}
lifeSpan: 3
