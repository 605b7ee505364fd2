actor: Lamp
components:
  root: {type: mesh, asset: lamp, color: $color}
  bulb: {type: light, attach: root, offset: [0, 2, 0], kind: spot, enabled: $lit}
  sign: {type: text, attach: root, text: $label}
  hum: {type: audio, attach: root, asset: hum, volume: 0.5}
props:
  lit: true
  color: {type: color, default: [1, 0, 0]}
  label: {type: text, default: Open}
cosmetic: {flickers: 0}
hooks: [construct, tick, clientTick]
