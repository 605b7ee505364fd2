actor: BlockingVolume
doc: An invisible fixed box, for floors and walls.
extends: Volume
components:
  root: {type: box, halfExtents: $halfExtents, collision: block, enabled: $enabled}
props:
  halfExtents: {type: vec3, default: [1, 1, 1], doc: Half its size along each axis in metres.}
