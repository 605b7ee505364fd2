component: wheel
doc: Carries a dynamic body on a spring and a tyre. Its place is its hub at rest, and it rolls along its own +Z.
uses: [placement]
rolls: true
settings:
  radius: {type: float, min: 0.001, default: 0.35, doc: Metres.}
  travel: {type: float, min: 0.001, default: 0.2, doc: How many metres its hub can go up and down from there.}
  springHertz: {type: float, min: 0, max: 100, default: 1.6, doc: How often a second the body would bob on its wheels.}
  dampingRatio: {type: float, min: 0, max: 100, default: 0.5, doc: "With 1, it just does not bob."}
  grip: {type: float, min: 0, max: 100, default: 1.2, doc: "The tyre's greatest force over its load, on ground of the default `friction`."}
  steerDegrees: {type: float, implied: 0, doc: "About its +Y, as a yaw: positive is to its left."}
  motorSpeed: {type: float, implied: 0, doc: The metres a second toward which its motor drives.}
  motorForce: {type: float, min: 0, implied: 0, doc: "The motor's greatest force on the ground. With 0, it is off."}
  brakeForce: {type: float, min: 0, implied: 0, doc: The greatest force of a brake that never locks.}
  locked: {type: bool, implied: false, doc: "Whether it cannot roll, and so holds or slides."}
  enabled: {type: bool, default: true, doc: Whether it bears any load.}
