actor: TriggerCapsule
doc: An upright capsule that reports visitors as they enter and leave.
extends: Switchable
components:
  root: {type: capsule, radius: $radius, halfHeight: $halfHeight, collision: overlap, enabled: $enabled}
props:
  radius: {type: float, default: 0.5, unit: m}
  halfHeight: {type: float, default: 0.5, unit: m, doc: Half the length of its straight part.}
