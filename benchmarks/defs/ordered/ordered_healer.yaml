actor: OrderedHealer
props: {rate: 1.0}
state: {energy: 0.0}
hooks: [tick]
