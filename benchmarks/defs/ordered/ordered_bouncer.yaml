actor: OrderedBouncer
hooks: [tick]
