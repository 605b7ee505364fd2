actor: Walker
components:
  root: {type: characterBody, enabled: $enabled, mask: $mask}
props:
  enabled: true
  mask: {type: list, maxLength: 2, of: {type: enum, values: [default, pawn]}, default: [default, pawn]}
overlaps: true
