actor: Ghost
overlaps: point
