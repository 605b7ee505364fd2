- {id: plinth, type: model, src: none, collider: {type: box, halfExtents: [1, 0.5, 1], offset: [0, 0.5, 0]}}
- {id: dome, type: model, src: none, collider: {type: sphere, radius: 1.5}}
- {id: pillar, type: model, src: none, collider: {type: capsule, radius: 1, halfHeight: 1}}
- id: table
  type: model
  src: none
  collider: {type: convexHull, vertices: [[0, 0, 0], [-2, 2.5, -2], [2, 2.5, -2], [0, 2.5, 2]]}
- id: deck
  type: model
  src: none
  collider: &deck
    {type: mesh, vertices: [[-2, 3, -2], [2, 3, -2], [2, 3, 2], [-2, 3, 2]], triangles: [[0, 2, 1], [0, 3, 2]]}
- {id: twinDeck, type: model, src: none, collider: *deck}
