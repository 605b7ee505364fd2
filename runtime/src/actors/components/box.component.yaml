component: box
doc: A box, for overlaps or collisions.
shape: true
uses: [placement, collision, filter, body, surface]
settings:
  halfExtents: {type: vec3, min: 0.001, default: [0.5, 0.5, 0.5], doc: Half its size on each axis.}
