format: 1
actors:
  - {class: BlockingVolume, position: [0, -1, 0], props: {halfExtents: [8, 1, 8]}}
  - {class: BlockingVolume, position: [-7, 5, 0], props: {halfExtents: [1, 5, 8]}}
  - {class: BlockingVolume, position: [7, 5, 0], props: {halfExtents: [1, 5, 8]}}
  - {class: BlockingVolume, position: [0, 5, -7], props: {halfExtents: [8, 5, 1]}}
  - {class: BlockingVolume, position: [0, 5, 7], props: {halfExtents: [8, 5, 1]}}
  - {class: PlayerStart, position: [0, 0, -3]}
  - {class: PlayerStart, position: [0, 0, 3], yaw: 180}
  - {class: Goal, position: [0, 1, 5.5], props: {scorer: 0}}
  - {class: Goal, position: [0, 1, -5.5], props: {scorer: 1}}
  - {class: Ball, position: [-1, 1, 0]}
  - {class: Ball, position: [1, 1, 0]}
