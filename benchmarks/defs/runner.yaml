actor: Runner
components:
  root: {type: characterBody}
  nav: {type: navAgent, destination: $goal}
props:
  goal: {type: vec3}
