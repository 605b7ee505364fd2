actor: TargetPoint
doc: A place in the level, to be found by name or tag.
