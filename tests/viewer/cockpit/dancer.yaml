actor: Dancer
components:
  root: {type: mesh, asset: model, clip: slide}
