game: arena
stepRate: 10
seats: 3
player: none
parts:
  zones: {type: triggers}
  tower: {type: timers, slots: [bell]}
  clock: {type: timers, on: both, slots: [fuse, {name: pulse, renamedFrom: beat}]}
  glide: {type: tweens, lanes: {fade: {size: 2, initial: 1}}}
  sparkle: {type: tweens, on: client, lanes: [glow]}
  harm: {type: damage}
  inventory: {type: inventory, slots: 3, items: {arrow: {stack: 10}, coin: {renamedFrom: gold}}}
  stash: {type: inventory}
  spells: {type: abilities, abilities: {dash: {cooldown: 0.3, charges: 2}}}
  story: {type: quests, renamedFrom: plot, quests: {escape: {objectives: {key: {}, coins: {target: 3}}}}}
  raid: {type: waves, waves: [{count: 2, interval: 0.2}, {count: 3, batch: 2}]}
  turns: {type: turns, turnSeconds: 0.5, phases: [draw, play]}
  auction: {type: turns, seats: 2, turnSeconds: 1}
systems: [rules, {name: glitter, on: client}]
hooks:
  - onDeath
  - zones.onEnter
  - tower.onFire
  - clock.onFire
  - sparkle.onDone
  - harm.onDamage
  - harm.onHeal
  - harm.onDeath
  - inventory.onChange
  - spells.onCharge
  - story.onProgress
  - story.onObjective
  - story.onComplete
  - raid.onSpawn
  - turns.onTimeout
  - auction.onTimeout
