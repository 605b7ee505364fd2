actor: AmbientSound
doc: |
  A sound at a place. It stops when it is destroyed, and is still playing after a restore.
  One that does not loop sounds again, as a cue, at each further `play`.
components:
  root: {type: audio, asset: $asset, volume: $volume, range: $range, loop: $loop, enabled: $playing}
props:
  asset: {type: name}
  volume: 1.0
  range: {type: float, default: 20, unit: m, doc: How far it can be heard.}
  loop: true
  autoPlay: {type: bool, default: true, doc: Whether it plays without a signal.}
state:
  playing: false
signals: [play, stop]
hooks: [construct, onSignal]
