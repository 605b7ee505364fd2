component: light
doc: A light for the host to show.
uses: [placement]
includes: [troupe/world/frame.hpp]
settings:
  kind: {type: enum, values: [point, spot, directional], cpp: "LightLook::Kind", default: point, constant: true, doc: How it spreads.}
  color: {type: color, default: [1, 1, 1, 1], doc: Its colour.}
  intensity: {type: float, min: 0, default: 1, doc: How bright it is.}
  range: {type: float, min: 0, default: 10, doc: Metres.}
  innerDegrees: {type: float, min: 0, max: 180, default: 30, doc: Where a spot begins to fade.}
  outerDegrees: {type: float, min: 0, max: 180, default: 45, doc: Where a spot ends.}
  enabled: {type: bool, default: true, doc: Whether it shines.}
