actor: Drifter
hooks: [tickLocal]
localWrites: [position]
