actor: TriggerBox
doc: A box that reports visitors as they enter and leave.
extends: Volume
components:
  root: {type: box, halfExtents: $halfExtents, collision: overlap, enabled: $enabled}
props:
  halfExtents: {type: vec3, default: [1, 1, 1], doc: Half its size along each axis in metres.}
