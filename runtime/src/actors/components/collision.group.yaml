group: collision
doc: What a box, a sphere or a capsule does to the shapes that it meets.
includes: [actors/components/collision.hpp]
settings:
  enabled: {type: bool, default: true, doc: "If false, it meets nothing."}
  collision: {type: enum, values: [none, overlap, block], cpp: Collision, default: none, doc: "`overlap` makes it a volume, and `block` a body."}
  inset: {type: float, min: 0, implied: 0, doc: How many metres a visitor must be inside a volume to overlap it.}
