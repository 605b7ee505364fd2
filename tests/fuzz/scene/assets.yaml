format: 1
assets:
  - {id: arch, type: model, src: arch.gltf, collider: mesh}
  - {id: post, type: model, src: post.glb, collider: {type: capsule, radius: 0.3, halfHeight: 2, offset: [0, 2, 0]}}
  - {id: rock, type: model, src: arch.gltf, collider: convexHull}
  - {id: wind, type: audio, src: wind.ogg}
