# yaml-language-server: $schema=../build/generated/starter/definition.schema.json
actor: Coin
doc: It spins until a player walks into it.
components:
  root: {type: sphere, radius: 0.5, collision: overlap}
  look: {type: mesh, attach: root, color: "#ffc83d", scale: [0.6, 0.6, 0.1]}
  spin: {type: rotatingMovement, degreesPerSecond: 180}
props:
  worth: {type: int, default: 1, min: 1, doc: The gold that it gives.}
events: [collected]
hooks: [onBeginOverlap]
