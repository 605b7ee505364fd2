actor: Hero
doc: The pawn of the third-person game.
extends: Player
props:
  color: "#2f7fe0"
