group: placement
doc: Where an attached component is within its parent. The root is the actor's transform, and takes none of these.
settings:
  offset: {type: vec3, min: -1000000, max: 1000000, implied: [0, 0, 0], doc: Metres from the parent.}
  yaw: {type: float, implied: 0, doc: "Degrees about +y, in place of `rotation`."}
  rotation: {type: quat, implied: [0, 0, 0, 1], doc: Its turn within the parent.}
  scale: {type: vec3, min: 0.001, uniform: true, implied: [1, 1, 1], doc: "One factor, or one for each axis."}
