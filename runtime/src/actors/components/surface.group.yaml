group: surface
doc: How a shape that blocks acts in a contact.
onlyIfBlocking: true
settings:
  friction: {type: float, min: 0, default: 0.5, doc: How much it resists sliding.}
  restitution: {type: float, min: 0, max: 1, default: 0, doc: How much it bounces.}
  rollingResistance: {type: float, min: 0, implied: 0, doc: The share of the load that resists rolling.}
  reportHits: {type: bool, default: true, doc: Whether its actor gets `onHit`.}
