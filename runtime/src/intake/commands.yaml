# What can be done to a world from outside, with the kind of each key. A new command goes at the end, since programs
# may rely on the order of `troupe::Command`. What it does is in command_actions.cpp.
spawn: {keys: {actor: placedActor}, doc: "Adds an actor, which is written as in a level."}
destroy: {keys: {actor: actor}, doc: Destroys an actor.}
teleport: {keys: {actor: actor, position: place}, optional: {rotation: rotation}, doc: Puts an actor in another place.}
setVelocity: {keys: {actor: actor, velocity: vec3}, doc: Sets an actor's velocity.}
setProps: {keys: {actor: actor, props: mapping}, doc: Changes some props. A struct is merged into what the actor has.}
damage: {keys: {actor: actor, amount: amount}, optional: {type: name}, doc: Damages an actor.}
signal: {keys: {actor: actor, signal: signal}, doc: Sends a signal to an actor.}
attach:
  keys: {actor: actor, parent: actor}
  optional: {offset: place, rotation: rotation, scale: scale}
  doc: Makes an actor follow a parent. Without an offset, a rotation or a scale, it stays where it is.
detach: {keys: {actor: actor}, doc: Frees an actor from its parent.}
loadLevel: {keys: {level: level}, doc: Adds a level's actors to those that are there.}
unloadLevel: {doc: Ends every actor but the pawns.}
join: {keys: {seat: seat}, doc: "Opens a seat and spawns its pawn, if the game has pawns."}
leave: {keys: {seat: seat}, doc: "Destroys the pawn that was spawned for the seat, and resets the seat's fields and inventory."}
input: {keys: {seat: seat, set: inputs}, doc: Sets some of a seat's inputs. A button is true or false.}
press: {keys: {seat: seat, button: button}, doc: Makes a button pressed for one step.}
message:
  keys: {seat: seat, name: message}
  optional: {data: mapping}
  doc: Sends a message to the game. `seat` is the sender that the host vouches for; never take it from what was received.
elapse:
  keys: {seconds: amount}
  doc: Tells the parts that keep such time how much has passed while the world was not stepping.
