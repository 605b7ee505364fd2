game: kickabout
level: ../pitch.yaml
seats: 2
seatState: {goals: 0}
