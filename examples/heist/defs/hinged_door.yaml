actor: HingedDoor
doc: A leaf of 2 m on a spring, which opens away from whoever uses it. While it is locked it is kinematic, and blocks paths.
components:
  root: {type: box, halfExtents: [0.95, 1.15, 0.06], collision: block, body: dynamic, mass: 30}
  look: {type: mesh, attach: root, color: "#a9713c"}
  hinge:
    type: joint
    attach: root
    offset: [-0.9, 0, 0]
    kind: hinge
    limits: [-100, 100]
    springTarget: $wanted
    springStiffness: 1000
    springDamping: 300
  use: {type: interactable, prompt: Push, range: 2.2}
props:
  lockedBy: {type: name, of: item}
state: {wanted: 0.0}
events: [opened, locked]
hooks: [construct, onInteract]
