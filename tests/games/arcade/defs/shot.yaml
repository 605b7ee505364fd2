actor: Shot
capacity: 1024
lifeSpan: 0.5
components:
  root: {type: mesh, asset: shot}
cosmetic: {shownSteps: 0}
hooks: [clientTick]
