actor: Ball
components:
  root: {type: sphere, radius: 0.5, collision: block, body: dynamic, angularDamping: 0}
