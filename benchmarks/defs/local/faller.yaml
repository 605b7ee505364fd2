actor: Faller
hooks: [tickLocal]
localWrites: [position, velocity]
