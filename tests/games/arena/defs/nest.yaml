actor: Nest
extends: Spawner
state:
  attack: {maxAlive: 2}
  alarm: {slots: [hatch]}
hooks: [alarm.onFire]
