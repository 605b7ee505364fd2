actor: Spawner
props: {awake: true}
state:
  attack: {type: waves, maxAlive: 1, waves: [{count: 3, batch: 3}]}
  alarm: {type: timers, slots: [ring]}
  blows: {type: damage}
hooks: [tick, attack.onSpawn, alarm.onFire, blows.onDamage, blows.onDeath]
