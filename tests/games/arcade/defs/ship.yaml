actor: Ship
doc: It flies at 10 m/s, and fires unless a ship has jammed it by sprinting.
capacity: 32
components:
  root: {type: mesh, asset: ship}
  eye: {type: camera, attach: root, offset: [0, 1, 0]}
state:
  shots: {default: 0, replicate: owner}
  secret: 0
cosmetic: {shownSteps: 0}
hooks: [tick, clientTick]
