actor: Exit
doc: The way out of the arena.
extends: TriggerBox
hooks: [onBeginOverlap]
