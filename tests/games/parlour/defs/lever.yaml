actor: Lever
doc: It can be pulled twice, and its prompt says so.
components:
  use: {type: interactable, prompt: $label, action: dash, enabled: $loose, range: 3}
state:
  label: {type: text, default: Pull}
  loose: true
  pulledBy: {type: actor}
hooks: [onInteract]
