format: 1
actors: []
