format: 1
commands:
  - {step: 1, do: join, seat: 0}
  - {step: 1, do: join, seat: 1}
  - {step: 1, do: expect, parts: {turns: {seat: 0, round: 1}}}

  # Noughts try to go first, and nothing changes.
  - {step: 2, do: message, seat: 1, name: place, data: {cell: 4}}
  - {step: 2, do: expect, event: commandFailed, count: 1}
  - {step: 2, do: expect, globals: {board: [free, free, free, free, free, free, free, free, free]}}
  - {step: 2, do: expect, parts: {turns: {seat: 0}}}

  - {step: 3, do: message, seat: 0, name: place, data: {cell: 4}}

  # A cell that is taken, and one that is off the board, do not use up the turn.
  - {step: 4, do: message, seat: 1, name: place, data: {cell: 4}}
  - {step: 4, do: message, seat: 1, name: place, data: {cell: 9}}
  - {step: 4, do: expect, event: commandFailed, count: 3}
  - {step: 5, do: message, seat: 1, name: place, data: {cell: 1}}

  # Then noughts let their 30 seconds run out: 1,800 steps, of which this is the first.
  - {step: 10, do: message, seat: 0, name: place, data: {cell: 0}}
  - {step: 1808, do: expect, parts: {turns: {seat: 1, round: 2}}}
  - {step: 1809, do: expect, parts: {turns: {seat: 0, round: 3}}}

  - {step: 1810, do: message, seat: 0, name: place, data: {cell: 8}}
  - step: 1810
    do: expect
    globals: {result: crossesWin, board: [cross, nought, free, free, cross, free, free, free, cross]}
    parts: {turns: {seat: null}}
  - {step: 1810, do: expect, event: commandFailed, count: 3}
