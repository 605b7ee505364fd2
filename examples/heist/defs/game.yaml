game: heist
seats: 4
level: ../levels/bank.yaml
player: {class: Robber}
layers: [guard]
input: {aim: vec2, reload: button, grenade: button, swap: button}
controls:
  aim: look
  reload: [R, PadB, Touch]
  grenade: [G, MouseRight, PadRightBumper, Touch]
  swap: [Q, PadY, Touch]
messages:
  hitMarker: {amount: float, kill: bool}
cues:
  tracer: {to: vec3}
globals:
  score: {default: 0, replicate: all}
  alarm: {default: false, replicate: all}
  stage: {type: enum, values: [playing, won, lost], replicate: all}
  stepsLeft: 10800
seatState:
  kills: {default: 0, replicate: owner}
parts:
  inventory: {type: inventory, items: {bullets: {}, grenade: {}, keycard: {}}}
systems: [roundClock, drawHud]
hooks: [onJoin, onDeath, playBot]
