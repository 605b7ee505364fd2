actor: Sign
components:
  root: {type: text, text: $text, color: $color, size: 0.5}
props:
  text: {type: text}
  color: {type: color, default: "#f2c14e"}
