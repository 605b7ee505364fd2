table: weapons
fields:
  damage: {type: int, default: 10, min: 0}
  recoil: {type: struct, fields: {up: 1.0, aside: 2.0}}
  upgrade: {type: row, of: weapons, optional: true}
  ammo: {type: row, of: ammo}
  mode: {type: enum, values: [single, burst]}
  drops: {type: class}
  sound: bang
rows:
  pistol: {upgrade: rifle}
  rifle: {damage: 18, recoil: {up: 3}, mode: burst, ammo: long, renamedFrom: musket}
