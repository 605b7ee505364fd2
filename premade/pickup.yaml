actor: Pickup
doc: |
  Health or an item, for the first living pawn that overlaps it and can use it; the lowest seat wins.
  At full health a medkit stays, and so does an item that does not fit. It emits `taken`.
components:
  root: {type: sphere, radius: $radius, collision: overlap, enabled: $available}
  look: {type: mesh, attach: root, asset: $asset, color: $color, visible: $available}
props:
  give:
    type: struct
    fields:
      heal: {type: float, min: 0, unit: health}
      item: {type: name, of: item, doc: What goes into the seat's inventory.}
      count: {type: int, default: 1, min: 1, doc: How many of the item.}
  respawnSeconds: {type: float, min: 0, unit: s, doc: "How long it is hidden once taken. With 0, it is destroyed."}
  radius: {type: float, default: 0.5, unit: m}
  asset: {type: name}
  color: {type: color, default: "#ffc83d"}
state:
  available: true
timers: [respawn]
events: [taken]
hooks: [onTimer]
