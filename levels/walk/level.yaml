# A course along +Z: two steps, a slope, an arch over a gap, and a ferry that carries its passenger off along +X.
format: 1
assets: assets.yaml
actors:
  - {class: PlayerStart}
  - {class: BlockingVolume, name: ground, position: [0, -0.5, 4], props: {halfExtents: [2, 0.5, 7]}}
  - {class: BlockingVolume, name: lowStep, position: [0, 0.15, 3.75], props: {halfExtents: [1, 0.15, 0.75]}}
  - {class: BlockingVolume, name: highStep, position: [0, 0.3, 5.75], props: {halfExtents: [1, 0.3, 1.25]}}
  # Its top rises by 3 in 4, from a height of 0.6 at z 7 to 3.6 at z 11.
  - class: BlockingVolume
    name: slope
    position: [0, 2.02, 9.06]
    rotation: [-0.31622777, 0, 0, 0.9486833]
    props: {halfExtents: [1, 0.1, 2.5]}
  - {class: BlockingVolume, name: nearBank, position: [0, 3.5, 12], props: {halfExtents: [1, 0.1, 1]}}
  - {class: Scenery, name: arch, position: [0, 3.6, 16], props: {asset: arch}}
  - {class: BlockingVolume, name: farBank, position: [0, 3.5, 20], props: {halfExtents: [1, 0.1, 1]}}
  - {class: Ferry, name: ferry, position: [0, 3.5, 22.5], props: {points: [[8, 0, 0]]}}
  - {class: TriggerBox, name: harbour, position: [8, 4.5, 22.5], props: {halfExtents: [2, 1, 2]}}
