actor: Crate
capacity: 4
components:
  root: {type: box, collision: block, body: dynamic}
  look: {type: mesh, asset: arch, attach: root}
