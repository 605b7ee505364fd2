component: navAgent
doc: Walks a character to an actor or to a point, round walls and other characters.
spatial: false
single: true
steers: true
events: [arrived]
settings:
  target: {type: actor, doc: The actor that it goes to.}
  destination: {type: vec3, min: -1000000, max: 1000000, doc: The point that it goes to while it has no target.}
  stopDistance: {type: float, min: 0, default: 0.5, doc: How many metres from its goal it stops.}
  sprint: {type: bool, default: false, doc: Whether it sprints.}
  turn: {type: bool, default: true, doc: Whether it faces the way that it goes.}
  enabled: {type: bool, default: true, doc: Whether it steers.}
