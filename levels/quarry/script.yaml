format: 1
commands:
  - {step: 1, do: join, seat: 0}
  # The table has landed on its legs, which reach 0.85 m below it.
  - {step: 60, do: expect, actor: table, position: [1, 0.85, 1], within: 0.01}
  # The block has taken the player more than a metre along with it.
  - {step: 90, do: expect, actor: player0, position: [3.5, 0, -2.5], within: 2}
  - {step: 120, do: input, seat: 0, set: {move: [-0.4, 1]}}
  - {step: 240, do: input, seat: 0, set: {move: [0, 0]}}
  - {step: 600, do: expect, actor: player0, health: 100}
