actor: Sundial
doc: Reads the wall clock in step 40.
state: {time: {type: int64}}
hooks: [tick]
