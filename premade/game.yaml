# What every game has. A game without a game file of its own has these settings too.
game: premade
hooks: [placePawn]
