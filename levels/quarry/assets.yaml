format: 1
assets:
  - {id: pit, type: model, src: pit.gltf, collider: mesh}
  - {id: rock, type: model, src: rock.gltf, collider: convexHull}
  - {id: barrel, type: model, src: barrel.gltf, collider: convexHull}
