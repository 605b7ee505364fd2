actor: Chest
doc: Can be opened once, and may hold an item.
extends: Interactable
components:
  root: {type: box, halfExtents: [0.5, 0.35, 0.35], collision: block}
  look: {type: mesh, attach: root, color: "#c98b3a"}
props:
  prompt: Open
  once: true
  item: {type: name, doc: What it holds.}
hooks: [onInteract]
