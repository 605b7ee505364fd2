actor: Guard
extends: Soldier
components:
  root: {layer: guard}
  nav: {type: navAgent, destination: $goal, sprint: $hurrying}
props:
  weapon: guardGun
  walkSpeed: 1.8
  sprintSpeed: 4
  color: "#d64545"
  route: {type: list, of: vec3, maxLength: 8}
  sightRange: 14.0
  sightDegrees: 110.0
state:
  mood: {type: enum, values: [patrol, search, attack, cover], replicate: all}
  leg: 0
  target: {type: actor}
  lastSeen: {type: vec3}
  goal: {type: vec3, optional: true}
  hurrying: false
health: 70
timers: [think, leaveCover]
events: [spotted, heard, tookCover]
hooks: [beginPlay, tick, onTimer, onDamage, onDeath]
methods:
  - static void noise(Context& ctx, Vec3 at, float range)
  - void become(Context& ctx, Mood next, std::optional<Vec3> place)
  - void look(Context& ctx)
  - void seekCover(Context& ctx)
