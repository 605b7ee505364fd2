actor: Crate
extends: PhysicsProp
components:
  use: {type: interactable, prompt: Pick up}
props: {worth: 500, mass: 12, color: "#d9b44a"}
events: [grabbed, dropped]
hooks: [onInteract, onHit]
methods:
  - void drop(Context& ctx, Vec3 speed)
