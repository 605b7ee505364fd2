actor: Flier
doc: Stands between two classes that have tickLocal.
extends: Animal
props:
  diet: worms
  lift: 0.5
