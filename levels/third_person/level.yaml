# A walled arena of 24 by 24 m. The way out is behind a locked door, and the key is in one of two chests.
format: 1
actors:
  - {class: DirectionalLight, rotation: [0.2, 0.85, -0.42, 0.25], props: {color: "#fff3dd", intensity: 2}}
  - {class: MeshActor, name: floor, position: [0, -0.5, 0], scale: [24, 1, 24], props: {collision: block, color: "#86a86b"}}
  - &wall {class: MeshActor, position: [0, 1.2, 12.25], scale: [25, 2.4, 0.5], props: {collision: block, color: "#b9b2a4"}}
  - {<<: *wall, position: [-12.25, 1.2, 0], scale: [0.5, 2.4, 24]}
  - {<<: *wall, position: [12.25, 1.2, 0], scale: [0.5, 2.4, 24]}
  - {<<: *wall, position: [0, 1.2, -12.25], scale: [25, 2.4, 0.5]}
  - {<<: *wall, position: [-6.5, 1.2, -10.5], scale: [11, 2.4, 0.5]}
  - {<<: *wall, position: [6.5, 1.2, -10.5], scale: [11, 2.4, 0.5]}

  - {class: PlayerStart, position: [0, 0, 9], yaw: 180}
  - {class: Guide, name: guide, position: [2.5, 0.9, 4]}
  - {class: Wanderer, name: wanderer, position: [-7, 0, -4]}
  - {class: Chest, name: chest, position: [0, 0.35, 0], props: {item: key}}
  - {class: Chest, name: emptyChest, position: [-8.5, 0.35, -8.5]}
  - {class: Door, name: door, position: [0, 1.2, -10.5], props: {lockedBy: key, seconds: 1.5}}
  - {class: Exit, name: exit, position: [0, 1, -11.6], props: {halfExtents: [1, 1, 0.3]}}
  - {class: PointLight, position: [0, 2, -11.4], props: {color: "#ffd27a", intensity: 3, range: 5}}
