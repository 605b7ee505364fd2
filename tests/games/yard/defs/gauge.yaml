actor: Gauge
doc: A fixed box that keeps the impulse of its latest hit.
components:
  root: {type: box, halfExtents: [0.5, 0.5, 0.5], collision: block}
state:
  impulse: 0.0
hooks: [onHit]
