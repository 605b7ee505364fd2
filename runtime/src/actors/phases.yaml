# The phases of a step, in their order. A game's system can run before or after any that is not `closed`.
commands: {doc: "Levels are loaded and commands are carried out."}
beginPlay: {doc: New actors get `beginPlay`.}
timers: {doc: "Timers fire, and the game's parts step."}
tickLocal: {doc: Actors get `tickLocal`.}
tick: {doc: Actors get `tick`.}
movement: {doc: "Movement components and characters move."}
bodies: {doc: Rigid bodies move.}
attachments: {doc: Attached actors follow their parents.}
hits: {doc: Actors get `onHit`.}
overlaps: {doc: "Overlaps end and begin."}
lifeSpans: {doc: Actors whose life span is over are destroyed.}
destruction: {doc: Destroyed actors get `endPlay` and are removed., closed: true}
hash: {doc: The state is hashed., closed: true}
client: {doc: "`clientTick` and the client's systems run.", closed: true}
