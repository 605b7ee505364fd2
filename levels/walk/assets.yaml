format: 1
assets:
  - {id: arch, type: model, src: arch.gltf, collider: mesh}  # 6 m long, and 0.75 m high over its middle 2 m.
