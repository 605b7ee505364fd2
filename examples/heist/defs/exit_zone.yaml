actor: ExitZone
doc: Banks the loot that comes in. When the whole living crew is inside, it travels to `next`, or else the game is won.
extends: Volume
props:
  next: {type: name}
events: [banked, escaped]
hooks: [onBeginOverlap, tick]
