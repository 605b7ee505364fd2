actor: BlockingVolume
doc: An invisible fixed box, for floors and walls. Disabled, it does not block.
extends: Volume
components:
  root: {collision: block}
