# yaml-language-server: $schema=../build/generated/starter/level.schema.json
format: 1
actors:
  - {class: DirectionalLight, rotation: [0.42, 0.25, -0.12, 0.864]}
  - {class: MeshActor, name: floor, position: [0, -0.5, 5], scale: [8, 1, 16], props: {collision: block, color: "#86a86b"}}
  - {class: PlayerStart}
  - {class: Coin, name: penny, position: [0, 1, 3]}
  - {class: Coin, name: crown, position: [0, 1, 6], props: {worth: 5}}
  - {class: Door, name: gate, position: [0, 1.2, 10]}
  - {class: LevelSettings, props: {killHeight: -10}}
connections:
  - {from: crown, event: collected, to: gate, signal: open}
