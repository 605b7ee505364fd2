actor: TriggerSphere
doc: A sphere that reports visitors as they enter and leave.
extends: Switchable
components:
  root: {type: sphere, radius: $radius, collision: overlap, enabled: $enabled}
props:
  radius: {type: float, default: 1, unit: m}
