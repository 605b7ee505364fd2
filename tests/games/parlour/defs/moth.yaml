actor: Moth
doc: It is where the last pawn was, but for the wind.
hooks: [tickLocal]
localWrites: [position]
