actor: DirectionalLight
doc: Light like the sun's, everywhere along its facing.
extends: Switchable
capacity: 8
components:
  root: {type: light, kind: directional, color: $color, intensity: $intensity, enabled: $enabled}
props:
  color: {type: color, default: [1, 1, 1]}
  intensity: 1.0
