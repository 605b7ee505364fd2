actor: Volume
doc: The base of the volumes that are boxes.
extends: Switchable
components:
  root: {type: box, halfExtents: $halfExtents, collision: overlap, enabled: $enabled}
props:
  halfExtents: {type: vec3, default: [1, 1, 1], unit: m, doc: Half its size along each axis.}
