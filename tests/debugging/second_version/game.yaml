# All that the first version has is here too, but added to, renamed or reordered.
game: farm
version: 2
input: {aim: vec3, call: {type: bool}, whistle: button}
globals: {day: 1, weather: dry, gold: {type: int, renamedFrom: coins}}
seatState: {rank: 1, renown: {type: int, renamedFrom: fame}}
parts:
  inventory: {type: inventory, items: {hay: {}, maize: {renamedFrom: corn}}}
  moves: {type: abilities, abilities: {hoe: {}, plant: {cooldown: 9, renamedFrom: sow}, dig: {cooldown: 9}}}
  tale:
    type: quests
    renamedFrom: story
    quests:
      flood: {objectives: [flee]}
      fair: {objectives: [win]}
      autumn: {renamedFrom: harvest, objectives: {sell: {}, store: {}, cut: {target: 3, renamedFrom: reap}}}
hooks: [onJoin]
