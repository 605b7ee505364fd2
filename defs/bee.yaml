actor: Bee
doc: One of a swarm. It is drawn toward its home, and bounces off the ground.
capacity: 100000
components:
  root: {type: scene}
  look: {type: mesh, attach: root, scale: [0.07, 0.07, 0.07], color: "#ffc21f"}
props:
  home: {type: vec3, doc: The point that it circles.}
  pull: {type: float, default: 1.5, min: 0, doc: Its acceleration for each metre that it is from home.}
hooks: [tickLocal]
localWrites: [position, velocity]
