# Every command, and every kind of expectation.
format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: join, seat: 1}
  - {step: 1, do: input, seat: 0, set: {move: [0, 1], aim: [1, 0, 0]}}
  - {step: 1, do: spawn, actor: {class: Ball, name: spare, position: [-2, 1.5, 0]}}
  - {step: 1, do: loadLevel, level: annex.json}
  - {step: 2, do: press, seat: 0, button: interact}
  - {step: 2, do: message, seat: 0, name: playCard, data: {card: 7, target: ball}}
  - {step: 2, do: teleport, actor: crate, position: [-2, 0.5, 0.2], yaw: 10}
  - {step: 2, do: setVelocity, actor: spare, velocity: [1, 0, 0]}
  - {step: 2, do: setProps, actor: record, props: {limit: 2.5, flat: [1, 2]}}
  - {step: 2, do: damage, actor: ball, amount: 1, type: fire}
  - {step: 2, do: detach, actor: lamp}
  - {step: 3, do: attach, actor: lamp, parent: ball, offset: [0, 1, 0], scale: 2}
  - {step: 3, do: signal, actor: door, signal: close}
  - {step: 3, do: elapse, seconds: 0.1}
  - {step: 3, do: destroy, actor: spare}
  - {step: 3, do: expect, actor: ball, health: 1, position: [3, 1, 0], within: 0.5, fields: {mass: 1}}
  - {step: 3, do: expect, seat: 0, pawn: player0, inventory: {key: 1}, fields: {gold: 5}}
  - {step: 3, do: expect, globals: {score: 10}, parts: {turns: {round: 1}}}
  - {step: 3, do: expect, event: damage, actor: ball, count: 1}
  - {step: 4, do: leave, seat: 1}
  - {step: 4, do: unloadLevel}
