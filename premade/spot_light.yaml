actor: SpotLight
doc: A cone of light along its facing.
extends: Switchable
components:
  root:
    type: light
    kind: spot
    color: $color
    intensity: $intensity
    range: $range
    innerDegrees: $innerDegrees
    outerDegrees: $outerDegrees
    enabled: $enabled
props:
  color: {type: color, default: [1, 1, 1]}
  intensity: 1.0
  range: {type: float, default: 10, unit: m}
  innerDegrees: {type: float, default: 30, unit: degrees, doc: The cone within which it is at full strength.}
  outerDegrees: {type: float, default: 45, unit: degrees, doc: The cone at which it has faded out.}
