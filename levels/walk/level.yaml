# A course along +Z: two steps, a slope, an arch over a gap, and a ferry that carries its passenger off along +X.
format: 1
assets: assets.yaml
actors:
  - {class: PlayerStart}
  - {class: MeshActor, name: ground, position: [0, -0.5, 4], scale: [4, 1, 14], props: {collision: block, color: "#86a86b"}}
  - &stone {class: MeshActor, name: lowStep, position: [0, 0.15, 3.75], scale: [2, 0.3, 1.5], props: {collision: block, color: "#b9b2a4"}}
  - {<<: *stone, name: highStep, position: [0, 0.3, 5.75], scale: [2, 0.6, 2.5]}
  # Its top rises by 3 in 4, from a height of 0.6 at z 7 to 3.6 at z 11.
  - {<<: *stone, name: slope, position: [0, 2.02, 9.06], rotation: [-0.31622777, 0, 0, 0.9486833], scale: [2, 0.2, 5]}
  - {<<: *stone, name: nearBank, position: [0, 3.5, 12], scale: [2, 0.2, 2]}
  - {class: Scenery, name: arch, position: [0, 3.6, 16], props: {asset: arch}}
  - {<<: *stone, name: farBank, position: [0, 3.5, 20], scale: [2, 0.2, 2]}
  - {class: Ferry, name: ferry, position: [0, 3.5, 22.5], props: {points: [[8, 0, 0]]}}
  - {class: TriggerBox, name: harbour, position: [8, 4.5, 22.5], props: {halfExtents: [2, 1, 2]}}
  - {class: LevelSettings, props: {killHeight: -10}}
