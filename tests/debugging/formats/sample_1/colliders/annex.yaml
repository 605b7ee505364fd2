format: 1
assets: assets.yaml
actors:
  - {class: Scenery, position: [50, 1, 0], props: {asset: twinDeck}}
