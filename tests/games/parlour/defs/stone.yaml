actor: Stone
components:
  root: {type: sphere, radius: 0.5, collision: block, body: dynamic}
