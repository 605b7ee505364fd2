actor: Brick
doc: A Puppet that is a dynamic body.
extends: Puppet
components:
  root: {body: dynamic, mass: 2, angularDamping: 0}
props:
  collision: block
