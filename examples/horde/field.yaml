format: 1
globals: {bolts: 2000, boltSpeed: 20, range: 30}
actors:
  - {class: BlockingVolume, position: [0, -1, 0], props: {halfExtents: [120, 1, 120]}}
  - {class: PlayerStart, position: [-60, 0, -60]}
  - {class: PlayerStart, position: [60, 0, -60]}
  - {class: PlayerStart, position: [-60, 0, 60]}
  - {class: PlayerStart, position: [60, 0, 60]}
  - {class: Lair, position: [-60, 0, -60], props: {enemies: 2500, radius: 60, speed: 3}}
  - {class: Lair, position: [60, 0, -60], props: {enemies: 2500, radius: 60, speed: 3}}
  - {class: Lair, position: [-60, 0, 60], props: {enemies: 2500, radius: 60, speed: 3}}
  - {class: Lair, position: [60, 0, 60], props: {enemies: 2500, radius: 60, speed: 3}}
