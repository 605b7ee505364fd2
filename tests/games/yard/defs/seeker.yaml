actor: Seeker
components:
  root: {type: characterBody}
  nav: {type: navAgent, target: $target, destination: $place, stopDistance: $stopDistance}
props:
  target: {type: actor}
  place: {type: vec3, optional: true}
  stopDistance: 0.5
