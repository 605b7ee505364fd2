actor: NavMesh
doc: |
  A box in which agents find their way. It is baked from the fixed blocking shapes inside it, before it begins play.
  The signal `bake` bakes it again.
capacity: 4
components:
  mesh:
    type: navMesh
    halfExtents: $halfExtents
    agentRadius: $agentRadius
    agentHeight: $agentHeight
    maxSlopeDegrees: $maxSlopeDegrees
    stepHeight: $stepHeight
    cellSize: $cellSize
    revision: $revision
props:
  halfExtents: {type: vec3, default: [20, 5, 20], unit: m, doc: Half its size along each of the world's axes.}
  agentRadius: {type: float, default: 0.35, unit: m, doc: How far paths keep from walls and drops.}
  agentHeight: {type: float, default: 1.8, unit: m}
  maxSlopeDegrees: {type: float, default: 45, unit: degrees}
  stepHeight: {type: float, default: 0.4, unit: m}
  cellSize: {type: float, default: 0.125, unit: m, doc: How finely the ground is measured.}
state:
  revision: 0
signals: [bake]
hooks: [onSignal]
