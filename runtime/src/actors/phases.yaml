# The phases of a step, in their order. A game's system can run before or after any that is not `closed`.
commands: {doc: "The levels that hooks asked for are loaded, and then the commands run in the order given."}
beginPlay: {doc: New actors get `beginPlay`.}
timers: {doc: "Actors get `onTimer`, and then the game's parts step in their declared order."}
tickLocal: {doc: Actors get `tickLocal`.}
tick: {doc: Actors get `tick`.}
movement: {doc: "Movement components move their actors, and then characters move."}
bodies: {doc: Rigid bodies move.}
attachments: {doc: Attached actors follow their parents.}
hits: {doc: Actors get `onHit`.}
overlaps: {doc: "Every `onEndOverlap` runs, then every `onBeginOverlap`, and then the game's triggers parts."}
lifeSpans: {doc: Actors whose life span is over are destroyed.}
destruction:
  doc: Destroyed actors get `endPlay`, as do those that these hooks destroy. Attachments follow again, and the destroyed are removed.
  closed: true
hash: {doc: The state is hashed., closed: true}
client: {doc: "`clientTick` and the client's systems run.", closed: true}
