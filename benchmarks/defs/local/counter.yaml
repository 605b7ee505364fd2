actor: Counter
props: {period: 1.0}
state: {left: 0.0, rings: 0}
hooks: [tickLocal]
localWrites: [left, rings]
