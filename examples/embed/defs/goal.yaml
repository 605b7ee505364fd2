actor: Goal
extends: TriggerBox
props:
  halfExtents: [4, 1, 0.5]
  scorer: {type: int, min: 0, max: 1, doc: The seat that scores here.}
hooks: [onBeginOverlap]
