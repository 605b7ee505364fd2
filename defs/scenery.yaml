actor: Scenery
doc: A model that blocks, with the collider that the level's manifest gives it.
components:
  root: {type: mesh, asset: $asset, collision: block}
props:
  asset: {type: name}
