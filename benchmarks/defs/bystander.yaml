actor: Bystander
doc: A character that stands still.
components:
  root: {type: characterBody}
