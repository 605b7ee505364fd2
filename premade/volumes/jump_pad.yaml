actor: JumpPad
doc: A flat box that throws a character or a dynamic visitor, once each time that it enters.
extends: Volume
capacity: 64
props:
  halfExtents: [1, 0.1, 1]
  launch: {type: vec3, default: [0, 10, 0], unit: m/s, doc: "The velocity that it gives, in world axes."}
hooks: [onBeginOverlap]
