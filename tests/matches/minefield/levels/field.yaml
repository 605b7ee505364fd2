format: 1
actors:
  - {class: BlockingVolume, position: [0, -1, 0], props: {halfExtents: [999, 1, 999]}}
  - {class: Mine, name: first, position: [1, 0, 9], props: {fuse: 40}}
  - {class: Dud, name: second, position: [2, 0, 9], props: {fuse: 25, unlucky: 3}}
  - {class: Mine, name: third, position: [3, 0, 9], props: {act: fail}}
  - {class: PhysicsProp, position: [5, 3, 5]}
