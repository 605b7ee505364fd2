actor: Spawner
doc: |
  Spawns actors in waves, and owns them.
  A wave is clear once all of it is dead or destroyed; it then emits `waveClear`, and after the last `allClear`. The
  signal `stop` pauses it, and `start` lets it go on or, if it is not under way, begin.
capacity: 8
props:
  actorClass: {type: class, required: true, doc: What it spawns.}
  points: {type: name, doc: "The tag of the TargetPoints at which it spawns, in turn. With none, it spawns where it is."}
  maxAlive: {type: int, default: 8, min: 1, max: 1024, doc: "With this many alive, a spawn waits until a place is free."}
  waves:
    type: list
    maxLength: 32
    default: [{}]
    of:
      type: struct
      fields:
        count: {type: int, default: 1, min: 0}
        batch: {type: int, default: 1, min: 1, doc: How many spawn together.}
        interval: {type: float, default: 1, min: 0, unit: s, doc: The time between batches.}
        delay: {type: float, min: 0, unit: s, doc: The time before the first batch.}
        actorClass: {type: class, doc: In place of the spawner's.}
  autoStart: {type: bool, default: true, doc: Whether it begins without a signal.}
  loop: {type: bool, doc: Whether it begins again when all is clear.}
state:
  run: {type: waves, maxAlive: 1024, maxWaves: 32}
  paused: false
  nextPoint: 0
signals: [start, stop]
events: [waveClear, allClear]
hooks: [beginPlay, tick, onSignal, run.onSpawn, run.onWaveClear, run.onAllClear]
