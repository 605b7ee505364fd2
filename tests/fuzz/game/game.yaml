# A game with every kind of field, component and part, so that there is something for each reader to get wrong.
game: menagerie
seats: 2
input: {aim: vec3, dash: button}
messages:
  playCard: {card: {type: int, min: 0, max: 51}, target: actor}
  say: {words: {type: list, of: {type: text, maxLength: 8}, maxLength: 2}, topic: name, kind: class, tint: {type: color, optional: true}}
globals: {score: 0}
seatState: {gold: 5}
parts:
  zones: {type: triggers, volumes: 2, watched: 2}
  clock: {type: timers, slots: [fuse, {name: pulse, renamedFrom: beat}]}
  glide: {type: tweens, capacity: 2, lanes: {fade: {size: 2, initial: 1}}}
  inventory: {type: inventory, slots: 3, items: {key: {stack: 2}, coin: {renamedFrom: gold}}}
  spells: {type: abilities, abilities: {dash: {cooldown: 0.05, charges: 2}}}
  story: {type: quests, quests: {escape: {objectives: {key: {}, coins: {target: 3}}}}}
  raid: {type: waves, maxAlive: 2, maxWaves: 2, waves: [{count: 2, interval: 0.02}]}
  turns: {type: turns, turnSeconds: 0.05, phases: [draw, play]}
hooks: [init, onMessage, raid.onSpawn]
