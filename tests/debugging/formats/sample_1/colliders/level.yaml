format: 1
assets: assets.yaml
actors:
  - {class: Scenery, position: [0, 0, 0], props: {asset: plinth}}
  - {class: Scenery, position: [10, 0, 0], props: {asset: dome}}
  - {class: Scenery, position: [20, 0, 0], props: {asset: pillar}}
  - {class: Scenery, position: [30, 0, 0], props: {asset: table}}
  - {class: Scenery, position: [40, 0, 0], props: {asset: deck}}
  - {class: PlayerStart, position: [0, 4, 0]}
