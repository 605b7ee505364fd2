actor: TriggerCapsule
doc: An upright capsule that reports visitors as they enter and leave.
extends: Volume
components:
  root: {type: capsule, radius: $radius, halfHeight: $halfHeight, collision: overlap, enabled: $enabled}
props:
  radius: {type: float, default: 0.5, doc: In metres.}
  halfHeight: {type: float, default: 0.5, doc: Half the length of the straight part in metres.}
