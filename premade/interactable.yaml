actor: Interactable
doc: |
  Something to use: the nearest in a living pawn's reach shows its prompt, and gets `onInteract` at a press of the button.
  Extend it, add the `interactable` component to a class of your own, or connect its `interact` event in a level.
components:
  use: {type: interactable, prompt: $prompt, range: $range, facingDegrees: $facingDegrees, action: $action, once: $once}
props:
  prompt: {type: text, default: Use, doc: What the HUD shows while it is in reach.}
  range: {type: float, default: 2, unit: m, doc: How far from the pawn's centre it may be.}
  facingDegrees: {type: float, default: 150, unit: degrees, doc: The full angle of the cone in front of the pawn that it must be in.}
  action: {type: name, default: interact, doc: The button that uses it.}
  once: {type: bool, doc: Whether it is out of reach for good after one use.}
