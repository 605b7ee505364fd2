actor: Lookout
doc: Walks to its goal, with a line to there, and reports every second.
components:
  root: {type: characterBody}
  nav: {type: navAgent, destination: $goal}
props:
  goal: {type: vec3, optional: true}
timers: [report]
hooks: [beginPlay, tick, onTimer]
