table: rules
fields:
  worth: {type: int, default: 1, min: 0}
rows:
  jump: {}
