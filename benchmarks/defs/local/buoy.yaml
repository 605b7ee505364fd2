actor: Buoy
props: {stiffness: 1.0, rate: 1.0}
state: {energy: 0.0}
hooks: [tickLocal]
localWrites: [position, velocity, energy]
