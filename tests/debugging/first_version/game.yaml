game: farm
version: 1
input: {whistle: button}
globals: {coins: 0, weather: dry}
seatState: {fame: 0}
parts:
  story:
    type: quests
    quests:
      harvest: {objectives: {reap: {target: 3}, sell: {}}}
      fair: {objectives: [win]}
  moves: {type: abilities, abilities: {dig: {cooldown: 9}, sow: {cooldown: 9}}}
  inventory: {type: inventory, items: [corn]}
hooks: [onJoin]
