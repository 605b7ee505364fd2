component: capsule
doc: A capsule along y, for overlaps or collisions.
shape: true
uses: [placement, collision, filter, body, surface]
settings:
  radius: {type: float, min: 0.001, default: 0.5, doc: Metres.}
  halfHeight: {type: float, min: 0, default: 0.5, doc: Half the length of its straight part.}
