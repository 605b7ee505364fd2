# The player walks along +Z at 3.2 m a second, so until it stops it is at z = 3.2 * step / 60 - 0.49.
format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: input, seat: 0, set: {move: [0, 1]}}

  # The lever works once. The gate takes a second, stays open for two, and takes another to close.
  - {step: 60, do: expect, seat: 0, prompt: Pull the lever}
  - {step: 61, do: press, seat: 0, button: interact}
  - {step: 61, do: expect, seat: 0, prompt: null}
  - {step: 121, do: expect, actor: gate, position: [0, 3.6, 6]}
  - {step: 121, do: expect, actor: lamp, fields: {enabled: true}}
  - {step: 160, do: expect, seat: 0, inventory: {key: 1}}
  - {step: 301, do: expect, event: closed, actor: gate, count: 1}

  # Crossing the embers takes a little over a second: two blows of 5, which the medkit mends.
  - {step: 280, do: expect, actor: player0, health: 90}
  - {step: 300, do: expect, actor: player0, health: 100}

  # It first tries the pit beside the ferry, and finds itself back at the checkpoint.
  - {step: 340, do: teleport, actor: player0, position: [2.5, 0, 24]}
  - {step: 340, do: input, seat: 0, set: {move: [0, 0]}}
  - {step: 440, do: expect, event: respawn, actor: player0, count: 1}
  - {step: 440, do: expect, actor: player0, position: [0, 0, 18], within: 0.02}

  # The ferry takes three seconds over its 6 m.
  - {step: 441, do: input, seat: 0, set: {move: [0, 1]}}
  - {step: 503, do: input, seat: 0, set: {move: [0, 0]}}
  - {step: 690, do: expect, event: arrived, actor: ferry, count: 1}
  - {step: 691, do: input, seat: 0, set: {move: [0, 1]}}
  - {step: 760, do: expect, event: reached, actor: second, count: 1}

  # Thrown into the pool, it swims at half speed, with its centre a quarter of a metre under the surface.
  - {step: 800, do: expect, event: beginOverlap, actor: pad, count: 1}
  - {step: 1020, do: expect, actor: player0, fields: {position: {y: -1.35}}, within: 0.03}

  # The turret's three shots are over before it gets there. The key opens the last door.
  - {step: 1400, do: expect, event: allClear, actor: turret, count: 1}
  - {step: 1400, do: expect, seat: 0, prompt: Open}
  - {step: 1401, do: press, seat: 0, button: interact}
  - {step: 1510, do: input, seat: 0, set: {move: [0, 0]}}
  - {step: 1540, do: expect, actor: player0, position: [0, 0, 58.5], within: 0.5, health: 100}
  - {step: 1540, do: expect, event: signal, actor: podium, count: 1}
