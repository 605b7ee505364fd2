game: cockpit
seats: 2
input:
  gaze: vec3
  boost: button
  horn: button
  lights: bool
  gear: {type: enum, values: [low, high]}
  trim: float
messages:
  say: {word: name}
controls:
  gaze: look
  boost: [B, PadY, MouseRight, Touch]
  lights: T
  gear: G
  trim: {less: Z, more: X}
  say:
    - {keys: [H, PadUp, Touch], data: {word: hello}, label: greet}
    - {keys: M}
systems: [showInputs]
hooks: [onMessage]
