component: mesh
doc: Shows a model, and can block with that model's collider.
uses: [placement, filter, body, surface]
includes: [actors/components/collision.hpp]
settings:
  asset: {type: name, of: model, default: "", doc: The id of a model in the level's manifest.}
  color: {type: color, default: [1, 1, 1, 1], doc: Tints it.}
  visible: {type: bool, default: true, doc: Whether it is shown.}
  clip: {type: name, implied: "", doc: The animation of the model that it plays.}
  clipSpeed: {type: float, implied: 1, doc: How fast it plays that.}
  clipLoop: {type: bool, implied: true, doc: "Whether the clip repeats, or holds its last pose."}
  collision: {type: enum, values: [none, block], cpp: Collision, default: none, doc: "`block` makes it a body."}
