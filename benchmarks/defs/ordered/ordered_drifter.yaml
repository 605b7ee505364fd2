actor: OrderedDrifter
hooks: [tick]
