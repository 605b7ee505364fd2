actor: Chest
doc: Can be opened once, and may hold an item.
extends: Interactable
components:
  root: {type: box, halfExtents: [0.5, 0.35, 0.35], collision: block}
  look: {type: mesh, attach: root, color: "#9c5f2c"}
  rim: {type: mesh, attach: root, offset: [0, 0.13, 0], scale: [1.04, 0.1, 1.06], color: "#f2c14e"}
  lock: {type: mesh, attach: root, offset: [0, 0.07, 0.35], scale: [0.16, 0.3, 0.12], color: "#f2c14e"}
props:
  prompt: Open
  once: true
  item: {type: name, of: item, doc: What it holds.}
hooks: [onInteract]
