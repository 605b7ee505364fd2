actor: Cube
components:
  root: {type: box, collision: block, body: dynamic}
