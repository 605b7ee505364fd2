actor: BotGoal
doc: Each bot does these in the order of the level.
props:
  act: {type: enum, values: [go, use, throwGrenade, throwCrate]}
  subject: {type: actor, doc: "What it goes to, in place of this actor."}
  seat: {type: int, optional: true, doc: The one seat that does it.}
