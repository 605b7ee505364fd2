actor: Mine
doc: It goes off in the step `fuse` if the game's luck is `unlucky`, and when it is hurt after it was primed and armed.
props:
  act: {type: enum, values: [ring, fail, crash, travel]}
  fuse: 0
  unlucky: {type: int, optional: true}
state:
  readiness: 0
health: 1000000
signals: [prime, arm]
events: [rang]
hooks: [tick, onSignal, onDamage]
methods:
  - void goOff(Context& ctx)
