actor: DamageVolume
doc: |
  A box that hurts its visitors, as the causer.
  Each takes a blow one full interval after it entered, and at every interval from then on. The interval is rounded to
  whole steps, and a blow is `damagePerSecond` times that rounded interval.
extends: Volume
props:
  damagePerSecond: {type: float, default: 10, min: 0, max: 1e9, unit: health/s}
  interval: {type: float, default: 1, min: 0.001, max: 1e9, unit: s, doc: The time between two blows to one visitor.}
  type: {type: name, doc: The type of the damage.}
timers: [check]
hooks: [onBeginOverlap, onTimer]
