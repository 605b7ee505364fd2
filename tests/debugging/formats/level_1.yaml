format: 1
assets: manifest_1.yaml
globals: {coins: 3}
actors:
  - {class: MeshActor, props: {asset: slab, collision: block}}
  - {class: PlayerStart, position: [0, 0.5, 0]}
  - {class: Pickup, position: [0, 1, 0], props: {give: {item: key}}}
  - {class: Door, name: gate, position: [0, 1.2, 4]}
  - {class: Cow, name: daisy, props: {weight: 620, pal: gate}}
  - {class: Cow, name: rosie, attach: daisy, position: [1, 0, 0]}
connections:
  - {from: rosie, event: endPlay, to: gate, signal: open}
