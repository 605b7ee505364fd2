format: 1
assets:
  - {id: slab, type: model, src: slab.glb, collider: {type: box, halfExtents: [9, 0.5, 9]}}
