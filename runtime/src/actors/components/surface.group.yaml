group: surface
doc: How a shape that blocks acts in a contact.
onlyIfBlocking: true
settings:
  friction: {type: float, min: 0, default: 0.5, doc: How much it resists sliding.}
  restitution: {type: float, min: 0, max: 1, default: 0, doc: How much it bounces.}
  reportHits: {type: bool, default: true, doc: Whether its actor gets `onHit`.}
