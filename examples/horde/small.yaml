# A tenth of field.yaml. Lengths and speeds are divided by the root of 10, so it is as dense, and enemies live as long.
format: 1
globals: {bolts: 200, boltSpeed: 6.3, range: 9.5}
actors:
  - {class: BlockingVolume, position: [0, -1, 0], props: {halfExtents: [38, 1, 38]}}
  - {class: PlayerStart, position: [-19, 0, -19]}
  - {class: PlayerStart, position: [19, 0, -19]}
  - {class: PlayerStart, position: [-19, 0, 19]}
  - {class: PlayerStart, position: [19, 0, 19]}
  - {class: Lair, position: [-19, 0, -19], props: {enemies: 250, radius: 19, speed: 0.95}}
  - {class: Lair, position: [19, 0, -19], props: {enemies: 250, radius: 19, speed: 0.95}}
  - {class: Lair, position: [-19, 0, 19], props: {enemies: 250, radius: 19, speed: 0.95}}
  - {class: Lair, position: [19, 0, 19], props: {enemies: 250, radius: 19, speed: 0.95}}
