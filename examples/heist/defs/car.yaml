actor: Car
extends: Vehicle
props: {color: "#222831"}
hooks: [onHit]
