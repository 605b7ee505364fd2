actor: Healer
props: {rate: 1.0}
state: {energy: 0.0}
hooks: [tickLocal]
localWrites: [energy]
