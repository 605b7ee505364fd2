format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: join, seat: 1}
  - {step: 1, do: join, seat: 2}
  - {step: 1, do: join, seat: 3}
