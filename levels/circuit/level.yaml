# A race of three laps for four seats, with no C++. It jumps a river, goes through a gate, and comes back over a bridge.
format: 1
actors:
  - {class: Race, name: race, props: {laps: 3}}
  - {class: LevelSettings, props: {killHeight: -10}}
  - {class: DirectionalLight, rotation: [0.42, 0.25, -0.12, 0.864], props: {color: "#fff3dd", intensity: 2}}

  # The grid, which is off the racing line. Each start faces its car.
  - {class: Vehicle, name: car0, position: [-1, 0.6, -60], props: {color: "#e0483c"}}
  - {class: PlayerStart, position: [0.8, 0, -61.5], yaw: -20, props: {seat: 0}}
  - {class: Vehicle, name: car1, position: [-5.5, 0.6, -60], props: {color: "#3c7fe0"}}
  - {class: PlayerStart, position: [-3.7, 0, -61.5], yaw: -20, props: {seat: 1}}
  - {class: Vehicle, name: car2, position: [-1, 0.6, -67], props: {color: "#f0b428"}}
  - {class: PlayerStart, position: [0.8, 0, -68.5], yaw: -20, props: {seat: 2}}
  - {class: Vehicle, name: car3, position: [-5.5, 0.6, -67], props: {color: "#3cb46e"}}
  - {class: PlayerStart, position: [-3.7, 0, -68.5], yaw: -20, props: {seat: 3}}

  # The two banks, with the infield on each, and the river between them.
  - &road {class: MeshActor, name: southBank, position: [30, -2, -36], scale: [76, 4, 72], props: {collision: block, color: "#666b73"}}
  - {<<: *road, name: northBank, position: [30, -2, 46], scale: [76, 4, 68]}
  - &grass {class: MeshActor, position: [30, 0.5, -26], scale: [44, 1, 52], props: {collision: block, color: "#86a86b"}}
  - {<<: *grass, position: [30, 0.5, 36], scale: [44, 1, 48]}
  - {class: MeshActor, position: [30, -3.5, 6], scale: [76, 1, 12], props: {color: "#3f86c4"}}
  - {class: KillVolume, name: river, position: [30, -5, 6], props: {halfExtents: [38, 2, 6]}}

  # The outer wall, which cuts each corner but the grid's.
  - &wall {class: MeshActor, position: [-8.5, 0.5, 4], scale: [1, 1, 152], props: {collision: block, color: "#e9e4da"}}
  - {<<: *wall, position: [68.5, 0.5, 4]}
  - {<<: *wall, position: [30, 0.5, 80.5], yaw: 90, scale: [1, 1, 78]}
  - {<<: *wall, position: [30, 0.5, -72.5], yaw: 90, scale: [1, 1, 78]}
  - &corner {class: MeshActor, position: [0, 0.5, 72], yaw: 45, scale: [1, 1, 23], props: {collision: block, color: "#d9534f"}}
  - {<<: *corner, position: [60, 0.5, 72], yaw: -45}
  - {<<: *corner, position: [60, 0.5, -64]}

  # The checkpoints face the way of the race. The first is the line, and leaves a run-up to the ramp.
  - {class: CheckpointVolume, name: line, position: [0, 1, -40], props: {halfExtents: [8, 4, 0.5], order: 0}}
  - {class: MeshActor, position: [0, 0.01, -40], scale: [16, 0.02, 1], props: {color: "#ffffff"}}
  - {class: CheckpointVolume, position: [0, 1, 45], props: {halfExtents: [8, 4, 0.5], order: 1}}
  - {class: CheckpointVolume, position: [42, 1, 70], yaw: 90, props: {halfExtents: [10, 4, 0.5], order: 2}}
  - {class: CheckpointVolume, position: [60, 1, 35], yaw: 180, props: {halfExtents: [8, 4, 0.5], order: 3}}
  - {class: CheckpointVolume, position: [60, 1, -30], yaw: 180, props: {halfExtents: [8, 4, 0.5], order: 4}}
  - {class: CheckpointVolume, position: [30, 1, -62], yaw: -90, props: {halfExtents: [10, 4, 0.5], order: 5}}

  # The ramp rises by 10 degrees. It takes 15 m/s to clear the river.
  - {class: MeshActor, name: ramp, position: [0, 0.2, -3.85], rotation: [-0.0872, 0, 0, 0.9962], scale: [16, 1, 8], props: {collision: block, color: "#f0b428"}}

  # A gate of two leaves, which springs shut again.
  - &fence {class: MeshActor, position: [30, 1, 62.4], scale: [0.6, 2, 4.8], props: {collision: block, color: "#8a6238"}}
  - {<<: *fence, position: [30, 1, 77.6]}
  - &leaf {class: PhysicsProp, name: innerLeaf, position: [30, 0.9, 67.6], scale: [0.15, 1.4, 4.7], props: {mass: 60}}
  - {<<: *leaf, name: outerLeaf, position: [30, 0.9, 72.4]}
  - class: Joint
    position: [30, 0.9, 65.25]
    props: &gate {kind: hinge, first: innerLeaf, limits: [-110, 110], springStiffness: 1500, springDamping: 900}
  - {class: Joint, position: [30, 0.9, 74.75], props: {<<: *gate, first: outerLeaf}}

  # The rope bridge hangs from both banks, and sags by half a metre. Its hinges lie along X.
  - &plank {class: PhysicsProp, name: plank0, position: [60, -0.165, 0.6], rotation: [0.0744, 0, 0, 0.9972], scale: [7, 0.15, 1.1], props: {mass: 60}}
  - {<<: *plank, name: plank1, position: [60, -0.325, 1.8], rotation: [0.0580, 0, 0, 0.9983]}
  - {<<: *plank, name: plank2, position: [60, -0.445, 3], rotation: [0.0416, 0, 0, 0.9991]}
  - {<<: *plank, name: plank3, position: [60, -0.525, 4.2], rotation: [0.0250, 0, 0, 0.9997]}
  - {<<: *plank, name: plank4, position: [60, -0.565, 5.4], rotation: [0.0083, 0, 0, 1.0000]}
  - {<<: *plank, name: plank5, position: [60, -0.565, 6.6], rotation: [-0.0083, 0, 0, 1.0000]}
  - {<<: *plank, name: plank6, position: [60, -0.525, 7.8], rotation: [-0.0250, 0, 0, 0.9997]}
  - {<<: *plank, name: plank7, position: [60, -0.445, 9], rotation: [-0.0416, 0, 0, 0.9991]}
  - {<<: *plank, name: plank8, position: [60, -0.325, 10.2], rotation: [-0.0580, 0, 0, 0.9983]}
  - {<<: *plank, name: plank9, position: [60, -0.165, 11.4], rotation: [-0.0744, 0, 0, 0.9972]}
  - &hinge {class: Joint, rotation: [0, 0, 0.7071, 0.7071], position: [60, -0.075, 0], props: {kind: hinge, first: plank0, second: southBank}}
  - {<<: *hinge, position: [60, -0.255, 1.2], props: {kind: hinge, first: plank1, second: plank0}}
  - {<<: *hinge, position: [60, -0.395, 2.4], props: {kind: hinge, first: plank2, second: plank1}}
  - {<<: *hinge, position: [60, -0.495, 3.6], props: {kind: hinge, first: plank3, second: plank2}}
  - {<<: *hinge, position: [60, -0.555, 4.8], props: {kind: hinge, first: plank4, second: plank3}}
  - {<<: *hinge, position: [60, -0.575, 6], props: {kind: hinge, first: plank5, second: plank4}}
  - {<<: *hinge, position: [60, -0.555, 7.2], props: {kind: hinge, first: plank6, second: plank5}}
  - {<<: *hinge, position: [60, -0.495, 8.4], props: {kind: hinge, first: plank7, second: plank6}}
  - {<<: *hinge, position: [60, -0.395, 9.6], props: {kind: hinge, first: plank8, second: plank7}}
  - {<<: *hinge, position: [60, -0.255, 10.8], props: {kind: hinge, first: plank9, second: plank8}}
  - {<<: *hinge, position: [60, -0.075, 12], props: {kind: hinge, first: northBank, second: plank9}}
  - &post {class: MeshActor, position: [56.2, 1, -0.4], scale: [0.4, 2, 0.4], props: {collision: block, color: "#8a6238"}}
  - {<<: *post, position: [63.8, 1, -0.4]}
  - {<<: *post, position: [56.2, 1, 12.4]}
  - {<<: *post, position: [63.8, 1, 12.4]}

  # The rest is scenery: the country around, a gantry over the line, the road's markings, and trees in the infield.
  - &meadow {class: MeshActor, position: [30, -2.05, -70], scale: [220, 4, 140], props: {color: "#7fae62"}}
  - {<<: *meadow, position: [30, -2.05, 82]}
  - {class: MeshActor, position: [30, -3.55, 6], scale: [220, 1, 12], props: {color: "#3f86c4"}}
  - {class: MeshActor, position: [0, 7, -40], scale: [18, 1.4, 0.8], props: {color: "#d9534f"}}
  - &leg {class: MeshActor, position: [-8.5, 3.5, -40], scale: [0.7, 7, 0.7], props: &white {color: "#f4f1ea"}}
  - {<<: *leg, position: [8.5, 3.5, -40]}
  - &marking {class: MeshActor, position: [0, 0, -23], scale: [0.3, 0.02, 28], props: *white}
  - {<<: *marking, position: [0, 0, 38], scale: [0.3, 0.02, 44]}
  - {<<: *marking, position: [60, 0, 38], scale: [0.3, 0.02, 44]}
  - {<<: *marking, position: [60, 0, -28], scale: [0.3, 0.02, 48]}
  - &stand {class: MeshActor, position: [-12, 1, -28], scale: [3, 2, 36], props: {color: "#3c7fe0"}}
  - {<<: *stand, position: [-15, 2, -28], scale: [3, 4, 36], props: *white}
  - {<<: *stand, position: [-18, 3, -28], scale: [3, 6, 36]}
  - &trunk {class: MeshActor, position: [13, 2, -12], scale: [0.8, 4, 0.8], props: {color: "#7a5230"}}
  - &crown {class: MeshActor, position: [13, 5.5, -12], yaw: 20, scale: 4, props: {color: "#3f8f4a"}}
  - {<<: *trunk, position: [15, 2, -30]}
  - {<<: *crown, position: [15, 6, -30], yaw: 60, scale: 5}
  - {<<: *trunk, position: [13, 2, 18]}
  - {<<: *crown, position: [13, 6, 18], yaw: 60, scale: 5}
  - {<<: *trunk, position: [16, 2, 34]}
  - {<<: *crown, position: [16, 5.5, 34]}
  - {<<: *trunk, position: [13, 2, 52]}
  - {<<: *crown, position: [13, 6, 52], yaw: 60, scale: 5}
  - {<<: *trunk, position: [30, 2, 50]}
  - {<<: *crown, position: [30, 5.5, 50]}
  - {<<: *trunk, position: [46, 2, 20]}
  - {<<: *crown, position: [46, 5.5, 20]}
  - {<<: *trunk, position: [45, 2, 44]}
  - {<<: *crown, position: [45, 6, 44], yaw: 60, scale: 5}
  - {<<: *trunk, position: [46, 2, -10]}
  - {<<: *crown, position: [46, 6, -10], yaw: 60, scale: 5}
  - {<<: *trunk, position: [42, 2, -40]}
  - {<<: *crown, position: [42, 5.5, -40]}
  - {<<: *trunk, position: [-14, 2, 22]}
  - {<<: *crown, position: [-14, 5.5, 22]}
  - {<<: *trunk, position: [-16, 2, 44]}
  - {<<: *crown, position: [-16, 6, 44], yaw: 60, scale: 5}
  - {<<: *trunk, position: [-13, 2, 68]}
  - {<<: *crown, position: [-13, 5.5, 68]}
  - {<<: *trunk, position: [4, 2, 88]}
  - {<<: *crown, position: [4, 6, 88], yaw: 60, scale: 5}
  - {<<: *trunk, position: [26, 2, 87]}
  - {<<: *crown, position: [26, 5.5, 87]}
  - {<<: *trunk, position: [52, 2, 88]}
  - {<<: *crown, position: [52, 6, 88], yaw: 60, scale: 5}
