actor: Ball
components:
  root: {type: sphere, radius: 0.6, collision: block, body: dynamic, mass: 0.5, restitution: 0.7}
  look: {type: mesh, attach: root, asset: ball}
overlaps: true
