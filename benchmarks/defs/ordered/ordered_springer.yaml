actor: OrderedSpringer
props: {stiffness: 1.0}
hooks: [tick]
