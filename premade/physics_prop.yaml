actor: PhysicsProp
doc: |
  A crate, a barrel or anything else that falls and can be pushed: a dynamic body with its asset's collider.
  Without an asset, it is a cube of one metre that its scale can stretch.
components:
  root:
    type: mesh
    asset: $asset
    color: $color
    collision: block
    body: dynamic
    mass: $mass
    friction: $friction
    restitution: $restitution
    rollingResistance: $rollingResistance
props:
  asset: {type: name}
  color: {type: color, default: "#c8924f"}
  mass: {type: float, default: 10, unit: kg}
  friction: {type: float, default: 0.5}
  restitution: {type: float, default: 0, doc: How much it bounces.}
  rollingResistance: {type: float, default: 0.02, doc: The share of its weight that resists rolling.}
overlaps: true
