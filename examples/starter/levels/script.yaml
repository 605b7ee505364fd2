# yaml-language-server: $schema=../build/generated/starter/script.schema.json
# There are 60 steps in a second, and the player walks along +Z at 3.2 m a second.
format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: input, seat: 0, set: {move: [0, 1]}}

  - {step: 75, do: expect, actor: penny, exists: false}
  - {step: 75, do: expect, seat: 0, inventory: {gold: 1}}

  - {step: 135, do: expect, seat: 0, inventory: {gold: 6}}
  - {step: 135, do: input, seat: 0, set: {move: [0, 0]}}

  # The gate takes a second to open.
  - {step: 200, do: expect, event: opened, actor: gate, count: 1}
