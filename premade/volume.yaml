actor: Volume
doc: The base of every premade volume, which can be switched on and off. It has no shape of its own.
props:
  enabled: {type: bool, default: true, doc: Whether its shape is there.}
signals: [enable, disable]
hooks: [onSignal]
