actor: Splinter
doc: What is left of a crate, for a moment.
capacity: 1024
components:
  root: {type: box, halfExtents: [0.25, 0.05, 0.08], collision: block, body: dynamic, mass: 0.1, reportHits: false}
  look: {type: mesh, attach: root, color: "#c98b3a"}
lifeSpan: 1
