# The hero walks 3.2 m a second. Starting costs about half a metre, and stopping takes another third.
format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: expect, actor: player0, position: [0, 0, 9], within: 0.02}

  # To the guide, who gives the quest.
  - {step: 2, do: input, seat: 0, set: {move: [0.4, -0.92]}}
  - {step: 85, do: expect, seat: 0, prompt: Talk}
  - {step: 85, do: expect, parts: {story: {escape: {status: inactive}}}}
  - {step: 86, do: press, seat: 0, button: interact}
  - {step: 86, do: expect, parts: {story: {escape: {status: active}}}}

  # Past the chest and straight to the door, which refuses him.
  - {step: 87, do: input, seat: 0, set: {move: [-0.6, -0.8]}}
  - {step: 110, do: input, seat: 0, set: {move: [0.1, -1]}}
  - {step: 215, do: input, seat: 0, set: {move: [-0.2, -1]}}
  - {step: 365, do: input, seat: 0, set: {move: [0, -1]}}
  - {step: 420, do: expect, seat: 0, prompt: Open, inventory: {}}
  - {step: 421, do: press, seat: 0, button: interact}
  - {step: 450, do: expect, event: locked, actor: door, count: 1}
  - {step: 450, do: expect, actor: door, position: [0, 1.2, -10.5]}

  # Back to the chest, which gives the key.
  - {step: 451, do: input, seat: 0, set: {move: [0, 1]}}
  - {step: 640, do: expect, seat: 0, prompt: Open}
  - {step: 641, do: press, seat: 0, button: interact}
  - {step: 641, do: expect, seat: 0, prompt: null, inventory: {key: 1}}
  - {step: 641, do: expect, parts: {story: {escape: {status: active, objectives: {findKey: {done: true}}}}}}

  # Now the door opens, in 90 steps, and the quest completes behind it.
  - {step: 642, do: input, seat: 0, set: {move: [0, -1]}}
  - {step: 870, do: press, seat: 0, button: interact}
  - {step: 915, do: expect, actor: door, position: [0, 2.4, -10.5]}
  - {step: 960, do: expect, actor: door, position: [0, 3.6, -10.5]}
  - {step: 960, do: expect, event: opened, actor: door, count: 1}
  - {step: 1000, do: expect, parts: {story: {escape: {status: completed}}}}
  - {step: 1000, do: expect, seat: 0, inventory: {key: 1}}
