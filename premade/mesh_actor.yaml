actor: MeshActor
doc: A piece of scenery. Without an asset, it is a cube of one metre that its scale can stretch.
components:
  root: {type: mesh, asset: $asset, color: $color, collision: $collision}
props:
  asset: {type: name}
  color: {type: color, default: "#c9ccd1"}
  collision: {type: enum, values: [none, block], doc: "If it blocks, it is a fixed body with the asset's collider."}
