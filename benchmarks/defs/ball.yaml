actor: Ball
doc: Bounces for ever.
components:
  root: {type: sphere, radius: 0.4, collision: block, body: dynamic, restitution: 1}
