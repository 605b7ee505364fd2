actor: Barge
components:
  root: {type: mesh, asset: $asset, collision: block, body: kinematic}
props:
  asset: {type: name}
