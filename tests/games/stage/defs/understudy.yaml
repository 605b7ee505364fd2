actor: Understudy
doc: A Puppet with a beginPlay of its own, and with every class key that Puppet leaves at its default.
extends: Puppet
renamedFrom: StandIn
capacity: 2
tags: [spare]
health: 10
destroyOnDeath: true
overlaps: point
hooks: [beginPlay]
