game: mechanics
layers: [enemy]
