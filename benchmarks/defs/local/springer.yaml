actor: Springer
props: {stiffness: 1.0}
hooks: [tickLocal]
localWrites: [position, velocity]
