format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 10, do: destroy, actor: rosie}
  - {step: 40, do: input, seat: 0, set: {move: [1, 0]}}
  - {step: 50, do: setProps, actor: daisy, props: {mood: sleepy}}
  - {step: 90, do: expect, actor: gate, position: [0, 3.6, 4]}
