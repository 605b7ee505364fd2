group: filter
doc: Two shapes meet only if each one's layer is in the other's mask.
settings:
  layer: {type: layer, default: default, doc: The layer that it is on.}
  mask: {type: layers, doc: "The layers that it meets; without it, all."}
