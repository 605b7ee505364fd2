actor: Switchable
doc: The base of the volumes, the lights and the joint, which can be switched on and off. It has no shape of its own.
props:
  enabled: {type: bool, default: true, doc: Whether it is on.}
signals: [enable, disable]
hooks: [onSignal]
