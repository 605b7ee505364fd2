# So crowded that its first steps have contacts, overlaps, hits and deaths.
format: 1
assets: assets.yaml
globals: {score: 10}
capacities: {Ball: 3}
actors:
  - {class: PlayerStart}
  - &floor {class: MeshActor, position: [0, -0.5, 0], scale: [8, 1, 8], props: {collision: block}}
  - {<<: *floor, position: [3, 0, 0], scale: 1, props: {asset: arch, collision: block}}
  - {class: Ball, name: ball, position: [3, 1.2, 0], velocity: [0, -2, 0], tags: [toy], health: 2, owner: record}
  - {class: Crate, name: crate, position: {x: -2, y: 0.5, z: 0}, yaw: 30, lifeSpan: 9}
  - class: Record
    name: record
    attach: crate
    rotation: [0, 0, 0, 1]
    props: {count: 010, label: "tür", tint: "#ff8000", mood: mad, partner: ball, kind: Door, gifts: [{amount: 2}]}
  - {class: Pickup, position: [0, 0.5, 0], props: {give: {item: key}, respawnSeconds: 0.05}}
  - {class: TriggerBox, name: plate}
  - {class: Door, name: door, position: [0, 1, 1.5], props: {lockedBy: key}}
  - {class: MovingPlatform, position: [0, 3, 0], props: {points: [[0, 0, 1]]}}
  - {class: Spawner, position: [0, 1, -2], props: {actorClass: Projectile, waves: [{count: 2, interval: 0.02}]}}
connections:
  - {from: plate, event: beginOverlap, to: door, signal: open}
