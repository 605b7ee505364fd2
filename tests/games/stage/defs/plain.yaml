actor: Plain
doc: Has only what every actor has.
