actor: OrderedFaller
hooks: [tick]
