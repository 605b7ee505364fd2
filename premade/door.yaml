actor: Door
doc: |
  A sliding door, which interacting opens or closes.
  It moves evenly, reverses from where it is, and opens again rather than close on a character. It emits `opened` and
  `closed` as it arrives. Reach is measured from its closed place. Its signals ignore the lock.
extends: Interactable
components:
  root: {type: box, halfExtents: $halfExtents, collision: block, body: kinematic}
  look: {type: mesh, attach: root, asset: $asset, color: $color}
  use: {reachOffset: $wayBack}
props:
  prompt: Open
  openOffset: {type: vec3, default: [0, 2.4, 0], min: -1e6, max: 1e6, unit: m, doc: "How far it slides, in its own axes."}
  seconds: {type: float, default: 1, min: 0, unit: s, doc: How long that takes.}
  lockedBy: {type: name, of: item, doc: "An item that the seat must have, and keeps. Without it, the door emits `locked`."}
  lockedMessage: {type: text, default: It is locked., doc: What the HUD then says.}
  autoClose: {type: float, min: 0, unit: s, doc: How long it stays fully open; 0 is for ever.}
  halfExtents: {type: vec3, default: [1, 1.2, 0.1], unit: m, doc: Half its size along each axis.}
  asset: {type: name}
  color: {type: color, default: "#a9713c"}
state:
  opening: {type: bool, doc: "Whether it is open, or on its way there."}
  travelled: {type: int64, doc: How many steps it is from closed.}
  closedAt: {type: vec3}
  wayBack: {type: vec3, doc: "From where it is to its closed place, in its own axes."}
timers: [slide, autoClose]
signals: [open, close, toggle]
events: [opened, closed, locked]
hooks: [onInteract, onTimer, onSignal]
