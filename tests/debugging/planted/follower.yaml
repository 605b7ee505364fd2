actor: Follower
doc: Keeps a pointer to the first context that it meets, and from step 30 on reads the time through it.
state: {seen: {type: int64}}
hooks: [tick]
