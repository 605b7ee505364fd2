# Seat 0 by hand, without guards: it carries and throws, shoots and reloads, and tries both doors.
format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: join, seat: 1}
  - {step: 1, do: destroy, actor: ann}
  - {step: 1, do: destroy, actor: bob}
  - {step: 1, do: destroy, actor: cyd}
  - {step: 5, do: expect, seat: 0, text: "$0 2:59 ammo 12/120", bars: {health: 1}}
  # Pick up the box, carry it and throw it.
  - {step: 10, do: teleport, actor: player0, position: [4, 0, 1.5]}
  - {step: 12, do: expect, seat: 0, prompt: Pick up}
  - {step: 13, do: press, seat: 0, button: interact}
  - {step: 40, do: expect, actor: box, position: [4, 1.2, 2.2]}
  - {step: 41, do: input, seat: 0, set: {move: [1, 0], aim: [90, 0]}}
  - {step: 60, do: expect, actor: player0, yaw: 90, velocity: {x: 3.5}, fields: {clip: run}}
  - {step: 70, do: input, seat: 0, set: {move: [0, 0]}}
  - {step: 80, do: press, seat: 0, button: fire}
  - {step: 200, do: expect, actor: box, position: {x: {min: 10}, y: 0.3}}
  - {step: 200, do: expect, actor: cart, position: [-4, 0.75, 3]}
  # Empty the magazine into the floor.
  - {step: 201, do: input, seat: 0, set: {aim: [180, -45], fire: true}}
  - {step: 290, do: input, seat: 0, set: {fire: false}}
  - {step: 290, do: expect, actor: player0, fields: {clip: reload, magazine: 0}}
  - {step: 380, do: expect, seat: 0, inventory: {bullets: 108}}
  # A grenade at seat 1's own feet hurts it.
  - {step: 381, do: input, seat: 1, set: {aim: [0, -80]}}
  - {step: 382, do: press, seat: 1, button: grenade}
  - {do: expect, event: exploded, by: 490}
  - {step: 490, do: expect, actor: player1, health: {min: 10, max: 90}}
  # The vault is locked, and the front door swings.
  - {step: 500, do: teleport, actor: player0, position: [0, 0, 26.5]}
  - {step: 500, do: input, seat: 0, set: {aim: [0, 0]}}
  - {step: 502, do: press, seat: 0, button: interact}
  - {step: 503, do: expect, seat: 0, message: You need the keycard.}
  - {step: 504, do: teleport, actor: player0, position: [0, 0, 6.5]}
  - {step: 506, do: press, seat: 0, button: interact}
  - {step: 640, do: expect, actor: front, yaw: {min: -101, max: -80}}
