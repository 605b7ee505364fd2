component: camera
doc: Where a seat that looks through the actor sees from.
uses: [placement]
settings:
  fovDegrees: {type: float, min: 1, max: 179, default: 60, doc: Its field of view.}
