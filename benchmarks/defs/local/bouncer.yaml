actor: Bouncer
hooks: [tickLocal]
localWrites: [position, velocity]
