actor: Guide
doc: Gives the quest to whoever talks to it.
extends: Interactable
components:
  root: {type: capsule, radius: 0.35, halfHeight: 0.55, collision: block}
  look: {type: mesh, attach: root, color: "#43b581"}
  label: {type: text, attach: root, offset: [0, 1.3, 0], text: Guide}
props:
  prompt: Talk
hooks: [onInteract]
