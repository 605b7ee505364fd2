actor: Sign
doc: A board of 10 kg that hangs from the world on two ropes of 1 m.
components:
  root: {type: box, halfExtents: [1, 0.25, 0.05], collision: block, body: dynamic, mass: 10}
  left: {type: joint, attach: root, offset: [1, 1.25, 0], kind: distance, firstOffset: [1, 0.25, 0], limits: [-1, 0], breakForce: $leftBears}
  right: {type: joint, attach: root, offset: [-1, 1.25, 0], kind: distance, firstOffset: [-1, 0.25, 0], limits: [-1, 0], enabled: $rightHolds}
props:
  leftBears: {type: float, optional: true}
  rightHolds: true
