actor: PhysicsVolume
doc: |
  A box with its own gravity, or of water.
  It acts on every character, dynamic body and projectile whose centre is inside as the phase `movement` begins, visitor or not.
extends: Volume
capacity: 64
props:
  gravityScale: {type: float, default: 1, min: -1000, max: 1000, doc: Multiplies gravity.}
  terminalVelocity: {type: float, default: 40, min: 0, unit: m/s, doc: The fastest fall.}
  water: {type: bool, doc: "Characters move at half speed, and they and bodies float up to its top and settle there."}
  priority: {type: int, doc: "Only one volume acts: that of the highest priority, and then the earliest spawned."}
