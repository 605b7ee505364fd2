# Speeding up to 3.2 m/s costs about half a metre, so after step n the walker is at z = 3.2 * n / 60 - 0.49.
format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: input, seat: 0, set: {move: [0, 1]}}
  - {step: 78, do: expect, actor: player0, position: [0, 0.3, 3.67], within: 0.1}
  - {step: 117, do: expect, actor: player0, position: [0, 0.6, 5.75], within: 0.1}
  # On the slope the round foot touches further uphill, which lifts it by 0.35 * (5/4 - 1).
  - {step: 178, do: expect, actor: player0, position: [0, 2.19, 9], within: 0.15}
  - {step: 234, do: expect, actor: player0, position: [0, 3.6, 12], within: 0.1}
  - {step: 309, do: expect, actor: player0, position: [0, 4.35, 16], within: 0.1}
  # Stopping takes another 0.34 m, which leaves it 1 m short of the ferry's centre.
  - {step: 407, do: input, seat: 0, set: {move: [0, 0]}}
  - {step: 440, do: expect, actor: player0, position: [0, 3.6, 21.5], within: 0.1}
  # Four seconds make 8 m and half a turn, which brings it to the other side of the centre.
  - {step: 441, do: setProps, actor: ferry, props: {going: true}}
  - {step: 560, do: expect, actor: player0, position: [3, 3.6, 22.5], within: 0.1}
  - {step: 680, do: expect, actor: player0, position: [8, 3.6, 23.5], within: 0.1}
  - {step: 690, do: expect, event: arrived, actor: ferry, count: 1}
  - {step: 690, do: expect, event: beginOverlap, actor: harbour, count: 1}
  - {step: 690, do: expect, actor: player0, health: 100}
