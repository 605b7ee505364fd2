component: navMesh
doc: A box along the world's axes, in which the ground is baked for agents to find their way on.
spatial: false
single: true
settings:
  halfExtents: {type: vec3, min: 0.001, max: 1000000, default: [20, 5, 20], doc: Half its size on each axis.}
  agentRadius: {type: float, min: 0, max: 10, default: 0.35, doc: How far paths keep from walls and drops.}
  agentHeight: {type: float, min: 0.1, max: 100, default: 1.8, doc: The lowest ceiling that they pass under.}
  maxSlopeDegrees: {type: float, min: 0, max: 89, default: 45, doc: The steepest slope that they go up.}
  stepHeight: {type: float, min: 0, max: 100, default: 0.4, doc: The highest step that they go over.}
  cellSize: {type: float, min: 0.02, max: 10, default: 0.125, doc: The metres to which the ground is measured.}
  revision: {type: int, default: 0, doc: A change to it bakes the mesh again.}
