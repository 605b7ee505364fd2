struct: Loadout
fields:
  team: {type: Team, default: blue}
  main: {type: row, of: weapons}
  grip: {type: enum, values: [light, firm]}
