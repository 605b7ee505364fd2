format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 5, do: loadLevel, level: annex.yaml}
  - {step: 10, do: teleport, actor: player0, position: [0, 1.5, 0]}
  - {step: 49, do: expect, actor: player0, position: [0, 1, 0], within: 0.03}
  - {step: 50, do: teleport, actor: player0, position: [10, 2.0, 0]}
  - {step: 89, do: expect, actor: player0, position: [10, 1.5, 0], within: 0.03}
  - {step: 90, do: teleport, actor: player0, position: [20, 2.5, 0]}
  - {step: 129, do: expect, actor: player0, position: [20, 2, 0], within: 0.03}
  - {step: 130, do: teleport, actor: player0, position: [30, 3.0, 0]}
  - {step: 169, do: expect, actor: player0, position: [30, 2.5, 0], within: 0.03}
  - {step: 170, do: teleport, actor: player0, position: [40, 3.5, 0]}
  - {step: 209, do: expect, actor: player0, position: [40, 3, 0], within: 0.03}
  - {step: 210, do: teleport, actor: player0, position: [50, 4.5, 0]}
  - {step: 249, do: expect, actor: player0, position: [50, 4, 0], within: 0.03}
