actor: Table
doc: A slab of 0.2 m³ on four legs of 0.025 m³ each. Its feet are 1 m below its position.
components:
  root: {type: box, halfExtents: [1, 0.05, 0.5], collision: block, body: dynamic, mass: 30, angularDamping: 0}
  legA: {type: box, attach: root, offset: [0.9, -0.5, 0.4], halfExtents: [0.0625, 0.5, 0.1], collision: block}
  legB: {type: box, attach: root, offset: [-0.9, -0.5, 0.4], halfExtents: [0.0625, 0.5, 0.1], collision: block}
  legC: {type: box, attach: root, offset: [0.9, -0.5, -0.4], halfExtents: [0.0625, 0.5, 0.1], collision: block}
  legD: {type: box, attach: root, offset: [-0.9, -0.5, -0.4], halfExtents: [0.0625, 0.5, 0.1], collision: block}
