component: interactable
doc: Lets a pawn use the actor. A class can have one.
spatial: false
single: true
settings:
  prompt: {type: text, maxLength: 256, default: Use, doc: What the HUD shows to a pawn that can use it.}
  range: {type: float, min: 0, max: 1000000, default: 2, doc: Metres.}
  facingDegrees: {type: float, min: 0, max: 360, default: 150, doc: The angle in front of the pawn in which it must be.}
  action: {type: name, of: button, default: interact, doc: The button that uses it.}
  once: {type: bool, default: false, doc: Whether one use spends it.}
  enabled: {type: bool, default: true, doc: Whether it can be used.}
  reachOffset: {type: vec3, min: -1000000, max: 1000000, implied: [0, 0, 0], doc: "The point from which `range` counts, in the actor's space."}
