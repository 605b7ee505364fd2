actor: Counter
doc: Keeps a count in a static, from step 20 on.
state: {count: 0}
hooks: [tick]
