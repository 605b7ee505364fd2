# A small level whose script uses every command.
format: 1
capacities: {Bee: 50}
connections:
  - {from: plate, event: beginOverlap, to: shelf, signal: disable}
  - {from: vase, event: death, to: plate, signal: destroy}
actors:
  - {class: BlockingVolume, name: floor, position: [0, -1, 0], props: {halfExtents: [20, 1, 20]}}
  - {class: BlockingVolume, name: shelf, position: [4, 5, 0], props: {halfExtents: [1, 0.1, 1]}}
  - {class: TriggerBox, name: plate, position: [-4, 0, 0], props: {halfExtents: [1, 0.1, 1]}}
  - {class: Crate, name: vase, position: [4, 5.6, 0], props: {toughness: 1, splinters: 8}}
  - {class: Crate, name: weight, position: [0, 0.5, 0], yaw: 30, health: 100}
  - {class: TargetPoint, name: flag, position: [0, 1, 0], attach: weight, tags: [marker]}
