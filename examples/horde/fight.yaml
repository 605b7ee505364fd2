format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: join, seat: 1}
  - {step: 1, do: join, seat: 2}
  - {step: 1, do: join, seat: 3}
  # The level's 9 actors, 4 players, 10,000 enemies and 2,000 bolts.
  - {step: 1, do: expect, event: construct, count: 12013}
  - {step: 1, do: expect, globals: {kills: 0}}

  # The first blasts come in step 2, when there are enemies. Then one a second.
  - {step: 2, do: expect, seat: 0, fields: {blasts: 1}}
  - {step: 61, do: expect, seat: 3, fields: {blasts: 1}}
  - {step: 62, do: expect, seat: 3, fields: {blasts: 2}}

  - {step: 100, do: input, seat: 0, set: {move: [1, 0]}}
  - {step: 100, do: input, seat: 1, set: {move: [0, 1]}}
  - {step: 160, do: input, seat: 0, set: {move: [0, 0]}}
  - {step: 160, do: input, seat: 1, set: {move: [0, 0]}}

  # The bolts hold the horde off, and all that ended was replaced.
  - {step: 300, do: expect, actor: player0, position: [-56.8, 0, -60], within: 0.3, health: 100}
  - {step: 300, do: expect, actor: player3, position: [60, 0, 60], within: 0.1, health: 100}
  - {step: 300, do: expect, seat: 2, fields: {blasts: 5}}
  - {step: 300, do: expect, event: spawnFailed, count: 0}
