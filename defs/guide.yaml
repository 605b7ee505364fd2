actor: Guide
doc: Gives the quest to whoever talks to it.
extends: Interactable
components:
  root: {type: capsule, radius: 0.35, halfHeight: 0.55, collision: block}
  look: {type: mesh, attach: root, color: "#43b581"}
  visor: {type: mesh, attach: root, offset: [0, 0.45, 0.16], scale: [0.75, 0.13, 0.65], color: "#10161f"}
  leftEye: {type: mesh, attach: root, offset: [0.09, 0.45, 0.36], scale: [0.1, 0.055, 0.1], color: "#8ff3ff"}
  rightEye: {type: mesh, attach: root, offset: [-0.09, 0.45, 0.36], scale: [0.1, 0.055, 0.1], color: "#8ff3ff"}
  hat: {type: mesh, attach: root, offset: [0, 0.68, 0], scale: [1.5, 0.05, 1.5], color: "#f2c14e"}
  label: {type: text, attach: root, offset: [0, 1.3, 0], text: Guide}
props:
  prompt: Talk
hooks: [onInteract]
