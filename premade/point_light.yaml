actor: PointLight
doc: A light that shines all around.
extends: Switchable
components:
  root: {type: light, kind: point, color: $color, intensity: $intensity, range: $range, enabled: $enabled}
props:
  color: {type: color, default: [1, 1, 1]}
  intensity: 1.0
  range: {type: float, default: 10, unit: m}
