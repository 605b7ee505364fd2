component: sphere
doc: A sphere, for overlaps or collisions.
shape: true
uses: [placement, collision, filter, body, surface]
settings:
  radius: {type: float, min: 0.001, default: 0.5, doc: Metres.}
