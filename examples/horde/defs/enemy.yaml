actor: Enemy
doc: Runs at the nearest player. Three bolts kill it.
capacity: 10000
components:
  root: {type: sphere, radius: 0.4, layer: enemy}
  look: {type: mesh, attach: root, asset: enemy, color: "#e0334f"}
props:
  speed: {type: float, default: 3, unit: m/s}
health: 30
destroyOnDeath: true
overlaps: point  # A visitor, so that bolts and queries find it although it does not block.
hooks: [tickLocal]
localWrites: [position, velocity]
