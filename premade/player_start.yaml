actor: PlayerStart
doc: |
  Where pawns appear, with its position and yaw.
  A start for the very seat wins. Otherwise a seat takes its turn among the starts without one, and passes over any that
  has another pawn within a metre. If every start is another seat's, it takes its turn among those. With no start at
  all, pawns appear at the origin.
capacity: 64
props:
  tag: {type: name, optional: true, doc: "If the game file has a startTag, the starts with that tag are shared; if none has it, all are."}
  seat: {type: int, optional: true, min: 0, max: 63, doc: The one seat that it is for.}
