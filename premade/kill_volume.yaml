actor: KillVolume
doc: A box in which a visitor ends, with the reason `killHeight`, and a pawn respawns at once.
extends: Volume
capacity: 64
hooks: [onBeginOverlap]
