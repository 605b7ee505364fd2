actor: TriggerBox
doc: Shadows the premade class that it extends, and one of its fields.
extends: TriggerBox
props:
  enabled: {type: enum, values: [never, sometimes]}
hooks: [tickLocal]
localWrites: [enabled]
