actor: Cart
doc: A tray on four legs, which are one body.
components:
  root: {type: box, halfExtents: [0.8, 0.05, 0.5], collision: block, body: dynamic, mass: 25}
  top: {type: mesh, attach: root, color: "#8a6a4a"}
  leg0: &leg {type: mesh, attach: root, offset: [0.7, -0.4, 0.4], scale: [0.08, 0.7, 0.08], collision: block, color: "#555555"}
  leg1: {<<: *leg, offset: [-0.7, -0.4, 0.4]}
  leg2: {<<: *leg, offset: [0.7, -0.4, -0.4]}
  leg3: {<<: *leg, offset: [-0.7, -0.4, -0.4]}
