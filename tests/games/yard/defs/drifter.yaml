actor: Drifter
doc: Its movement has constant settings.
components:
  path: {type: waypointMovement, points: [[0, 0, 4]]}
  spin: {type: rotatingMovement, axis: [2, 0, 0]}
