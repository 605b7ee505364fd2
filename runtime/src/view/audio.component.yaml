component: audio
doc: A sound for the host to play.
uses: [placement]
settings:
  asset: {type: name, of: audio, default: "", doc: The id of a sound in the level's manifest.}
  volume: {type: float, min: 0, default: 1, doc: How loud it is.}
  range: {type: float, min: 0, default: 20, doc: Metres.}
  loop: {type: bool, default: true, doc: Whether it repeats.}
  enabled: {type: bool, default: true, doc: Whether it plays.}
