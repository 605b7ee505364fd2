component: text
doc: Words in the world, for the host to show.
uses: [placement]
settings:
  text: {type: text, maxLength: 1024, default: "", doc: What it says.}
  color: {type: color, default: [1, 1, 1, 1], doc: Its colour.}
  size: {type: float, min: 0, default: 0.25, doc: The size of its letters.}
  visible: {type: bool, default: true, doc: Whether it is shown.}
