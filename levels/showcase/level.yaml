# An obstacle course along +Z, made of premade classes and no C++.
format: 1
actors:
  - {class: LevelSettings, props: {killHeight: -12}}
  - {class: DirectionalLight, rotation: [0.42, 0.25, -0.12, 0.864], props: {color: "#fff3dd", intensity: 2}}
  - {class: PlayerStart, position: [0, 0, 0]}
  - {class: Player, name: mannequin, position: [-2, 0, 2], yaw: 90, props: {color: "#9aa3ad"}}

  # The yard: a lever opens the first gate, and a pickup holds the key to the last.
  - &ground {class: MeshActor, position: [0, -0.5, 9], scale: [6, 1, 22], props: {collision: block, color: "#86a86b"}}
  - {class: BlockingVolume, position: [0, 2, -2.5], props: {halfExtents: [3, 2, 0.5]}}
  - {class: Interactable, name: lever, position: [1, 1, 4], props: {prompt: Pull the lever, once: true}}
  - {class: MeshActor, position: [1, 0.5, 4], scale: [0.15, 1, 0.15], props: {color: "#d9534f"}}
  - {class: Door, name: gate, position: [0, 1.2, 6], props: {range: 0, autoClose: 2}}
  - &wall {class: MeshActor, position: [-2, 1.2, 6], scale: [2, 2.4, 0.4], props: {collision: block, color: "#b9b2a4"}}
  - {<<: *wall, position: [2, 1.2, 6]}
  - {class: PointLight, name: lamp, position: [0, 3, 5], props: {color: "#7dffa0", intensity: 3, enabled: false}}
  - {class: Pickup, name: key, position: [0, 0.6, 8], props: {give: {item: key}}}
  - {class: PhysicsProp, position: [2.2, 0.4, 8], yaw: 20, scale: 0.8}

  # Embers to hurry over, and a medkit after them.
  - {class: DamageVolume, name: embers, position: [0, 0.25, 12], props: {halfExtents: [3, 0.25, 1.5], interval: 0.5, type: fire}}
  - {class: MeshActor, position: [0, 0.01, 12], scale: [6, 0.02, 3], props: {color: "#e8562a"}}
  - {class: AmbientSound, position: [0, 0.5, 12], props: {asset: crackle, range: 8}}
  - {class: Pickup, name: medkit, position: [0, 0.6, 16], props: {give: {heal: 25}, respawnSeconds: 10, color: "#ff5d6c"}}
  - {class: CheckpointVolume, name: first, position: [0, 1, 18], props: {halfExtents: [3, 1, 0.5], order: 1}}

  # A pit, with a ferry that sets off once someone is aboard.
  - {class: KillVolume, position: [0, -5, 24], props: {halfExtents: [6, 1, 4]}}
  - {class: MovingPlatform, name: ferry, position: [0, -0.1, 21], props: {points: [[0, 0, 6]], mode: once, enabled: false}}
  - {class: TriggerSphere, name: aboard, position: [0, 1, 21.2], props: {radius: 0.3}}
  - {<<: *ground, position: [0, -0.5, 31], scale: [6, 1, 6]}
  - {class: CheckpointVolume, name: second, position: [0, 1, 30], props: {halfExtents: [3, 1, 0.5], order: 2, sequential: true}}

  # A pad throws the player into a pool, from which a ramp leads out.
  - {class: JumpPad, name: pad, position: [0, 0.1, 33], props: {launch: [0, 6, 3]}}
  - {class: MeshActor, position: [0, 0.03, 33], scale: [2, 0.06, 2], props: {color: "#ffc83d"}}
  - {class: PhysicsVolume, name: pool, position: [0, -1.6, 40], props: {halfExtents: [3, 1.4, 6], water: true}}
  - {class: MeshActor, position: [0, -1.6, 40], scale: [6, 2.8, 12], props: {color: "#3d9be066"}}
  - {<<: *ground, position: [0, -3.5, 40], scale: [6, 1, 12]}
  - {<<: *ground, position: [0, -1.947, 43.224], rotation: [-0.22975, 0, 0, 0.97325], scale: [6, 1, 6.708]}

  # The last stretch: a turret fires across it, and a camera takes over at the finish.
  - {<<: *ground, position: [0, -0.5, 53], scale: [6, 1, 14]}
  - {class: TriggerBox, name: tripwire, position: [0, 1, 47], props: {halfExtents: [3, 1, 0.1]}}
  - {class: TargetPoint, position: [-2.5, 1, 52], yaw: 90, tags: [muzzle]}
  - class: Spawner
    name: turret
    props: {actorClass: Projectile, points: muzzle, autoStart: false, waves: [{count: 3, interval: 0.2}]}
  - {<<: *wall, position: [2.8, 1.2, 52], scale: [0.4, 2.4, 2]}
  - {class: Projectile, name: firework, position: [2, 0.5, 58], velocity: [0, 12, 0], props: {gravityScale: 1, damage: 0}}
  - {class: Door, name: door, position: [0, 1.2, 55], props: {lockedBy: key}}
  - {<<: *wall, position: [-2, 1.2, 55]}
  - {<<: *wall, position: [2, 1.2, 55]}
  - {class: TriggerCapsule, name: finish, position: [0, 1, 58]}
  - {class: SpotLight, name: spot, position: [0, 5, 58], rotation: [0.7071, 0, 0, 0.7071], props: {intensity: 6, enabled: false}}
  - {class: CameraActor, name: podium, position: [0, 2, 63], yaw: 180}
connections:
  - {from: lever, event: interact, to: gate, signal: open}
  - {from: gate, event: opened, to: lamp, signal: enable}
  - {from: aboard, event: beginOverlap, to: ferry, signal: start}
  - {from: tripwire, event: beginOverlap, to: turret, signal: start}
  - {from: finish, event: beginOverlap, to: spot, signal: enable}
  - {from: finish, event: beginOverlap, to: podium, signal: activate}
