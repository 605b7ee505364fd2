# Rocks tumble into a pit of triangles, where barrels and a table stand. A heavy block slides into the player.
format: 1
assets: assets.yaml
actors:
  - {class: PlayerStart, position: [0, 0, -2.5]}
  - {class: MeshActor, name: pit, props: {asset: pit, collision: block, color: "#ffffff"}}
  - {class: PhysicsProp, name: ram, position: [-3, 0.5, -2.5], velocity: [8, 0, 0], props: {mass: 1500}}
  - {class: PhysicsProp, position: [-2, 0.5, 2], props: {asset: barrel, mass: 30}}
  - {class: PhysicsProp, position: [-2, 1.5, 2], props: {asset: barrel, mass: 30}}
  - {class: PhysicsProp, position: [0, 6, 10], rotation: [0, 0, 0.7071, 0.7071], props: {asset: barrel, mass: 30}}
  # The legs are part of the table. Their places and scales are in its space, which its own scale stretches.
  - {class: PhysicsProp, name: table, position: [1, 1.2, 1], scale: [2, 0.1, 1], props: {mass: 20}}
  - {class: MeshActor, attach: table, position: [-0.4, -4.5, 0], scale: [0.05, 8, 0.9], props: {collision: block}}
  - {class: MeshActor, attach: table, position: [0.4, -4.5, 0], scale: [0.05, 8, 0.9], props: {collision: block}}
  - {class: PhysicsProp, position: [-12, 7, 1], yaw: 1, scale: 1, props: {asset: rock, mass: 100}}
  - {class: PhysicsProp, position: [-13, 9, -2], yaw: 356, scale: 1.5, props: {asset: rock, mass: 300}}
  - {class: PhysicsProp, position: [-11, 8, 3], yaw: 228, scale: 0.6, props: {asset: rock, mass: 20}}
  - {class: PhysicsProp, position: [12, 7, -1], yaw: 136, scale: 1, props: {asset: rock, mass: 100}}
  - {class: PhysicsProp, position: [13, 9, 2], yaw: 117, scale: 2, props: {asset: rock, mass: 800}}
  - {class: PhysicsProp, position: [1, 8, 13], yaw: 302, scale: 0.8, props: {asset: rock, mass: 50}}
  - {class: PhysicsProp, position: [-2, 9, 12], yaw: 52, scale: 1.2, props: {asset: rock, mass: 170}}
  - {class: PhysicsProp, position: [3, 7, 11], yaw: 162, scale: 0.5, props: {asset: rock, mass: 12}}
