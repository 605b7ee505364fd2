actor: Grunt
health: 10
overlaps: point
timers: [nap]
hooks: [onBeginOverlap, onDamage, onDeath, onTimer]
