actor: Mote
doc: Falls, and bounces off the plane y = 0.
props:
  bounciness: 0.8
state:
  bounces: 0
localWrites: [position, velocity, bounces]
hooks: [tickLocal]
