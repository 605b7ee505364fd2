actor: Dud
extends: Mine
