actor: Hero
extends: Player
components:
  eye: {type: camera, attach: root, offset: [0, 1.5, 0], fovDegrees: 75}
props: {respawnSeconds: 1}
