actor: Ant
