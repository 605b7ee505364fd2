actor: Robber
extends: Soldier
capacity: 4
components:
  view: {type: camera, attach: root, offset: [0, 1.6, 0], rotation: $viewRotation}
state:
  viewRotation: {type: quat}
  carrying: {type: actor, of: Crate, replicate: all}
hooks: [tick]
