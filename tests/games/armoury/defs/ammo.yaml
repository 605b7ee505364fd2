table: ammo
fields: {grams: 8, fits: {type: list, of: {type: row, of: weapons}}}
rows:
  short:
  long: {grams: 12, fits: [rifle]}
