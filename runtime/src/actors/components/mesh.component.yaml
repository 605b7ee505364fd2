component: mesh
doc: Shows a model, and can block with that model's collider.
uses: [placement, filter, body, surface]
includes: [actors/components/collision.hpp]
settings:
  asset: {type: name, of: model, default: "", doc: The id of a model in the level's manifest.}
  color: {type: color, default: [1, 1, 1, 1], doc: Tints it.}
  visible: {type: bool, default: true, doc: Whether it is shown.}
  collision: {type: enum, values: [none, block], cpp: Collision, default: none, doc: "`block` makes it a body."}
