actor: CameraActor
doc: |
  A view along its facing.
  The signal `activate` gives it to all seats, and to those who join later; `ctx.setCamera` gives it to one. The last
  camera wins. On `deactivate`, or when it is destroyed, its seats follow their pawns again.
capacity: 64
components:
  root: {type: camera, fovDegrees: $fovDegrees}
props:
  fovDegrees: {type: float, default: 60, unit: degrees, doc: Its vertical field of view.}
  autoActivate: {type: bool, doc: Whether it activates as it begins play.}
signals: [activate, deactivate]
hooks: [beginPlay, onSignal]
