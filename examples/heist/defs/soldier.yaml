actor: Soldier
doc: What robbers and guards share - a body, a gun and an animation.
components:
  root: {type: characterBody, walkSpeed: $walkSpeed, sprintSpeed: $sprintSpeed, acceleration: 30, deceleration: 30}
  look: {type: mesh, attach: root, color: $color, clip: $clip}
  gun: {type: scene, attach: root, offset: [-0.24, 1.32, 0.3]}
  barrel: {type: mesh, attach: gun, offset: [0, 0.03, 0.42], scale: [0.035, 0.035, 0.4], color: "#15181d"}
  stock: {type: mesh, attach: gun, scale: [0.07, 0.12, 0.5], color: "#2b3038"}
props:
  weapon: {type: row, of: weapons, default: rifle, replicate: all}
  walkSpeed: 3.5
  sprintSpeed: 6.0
  color: {type: color, default: "#3fa7d6"}
state:
  magazine: {type: int, replicate: owner}
  clip: idle
health: {default: 100, replicate: all}
overlaps: true
timers: [cooldown, reload]
events: [fired, reloaded]
hooks: [construct, tick, onTimer]
methods:
  - Vec3 eye() const
  - bool sees(const troupe::Queries& world, Vec3 point) const
  - Vec2 aimAt(Vec3 point) const # As a yaw and a pitch.
  - static Vec3 direction(Vec2 aim)
  - void shoot(Context& ctx, Vec2 aim)
  - bool startReload(Context& ctx)
