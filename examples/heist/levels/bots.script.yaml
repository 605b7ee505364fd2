# For `run --bots 4`.
format: 1
commands:
  - {do: expect, event: opened, actor: vault, by: 2400}
  - {do: expect, event: banked, by: 3000}
  - {step: 3600, do: expect, globals: {stage: won, alarm: true, score: {min: 500}}}
