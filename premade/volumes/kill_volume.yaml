actor: KillVolume
doc: |
  A box in which a visitor ends, with the reason `killHeight`, and a pawn respawns at once.
  A visitor must be 2 cm inside, so it is safe on a floor that is flush with the box.
extends: Volume
capacity: 64
components:
  root: {inset: 0.02}
hooks: [onBeginOverlap]
