actor: Prop
components:
  root: {type: mesh, asset: $asset, collision: $collision}
props:
  asset: {type: name}
  collision: {type: enum, values: [block, none]}
