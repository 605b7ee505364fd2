actor: Flare
doc: A volume that flies, and strikes nothing.
components:
  root: {type: sphere, radius: 0.1, enabled: false}
  heat: {type: sphere, attach: root, radius: 0.02, collision: overlap}
  flight: {type: projectileMovement}
