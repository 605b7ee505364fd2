actor: Puck
doc: A dynamic body that floats, and that volumes notice.
components:
  root: {type: box, halfExtents: [0.3, 0.1, 0.2], collision: block, body: dynamic, gravityScale: 0, linearDamping: 0}
overlaps: true
