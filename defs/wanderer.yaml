actor: Wanderer
doc: Strolls from one random place near its home to the next.
components:
  root: {type: characterBody, walkSpeed: 1.2}
  look: {type: mesh, attach: root, color: "#b06ad9"}
props:
  roam: {type: float, default: 2.5, min: 0, max: 1e6, unit: m, doc: How far from home it goes along each axis.}
state:
  home: {type: vec3}
  goal: {type: vec3}
timers: [choose]
hooks: [beginPlay, tick, onTimer]
