actor: Hive
doc: Releases a swarm of bees that circle it.
props:
  bees: {type: int, default: 1000, min: 0, doc: How many it releases.}
  radius: {type: float, default: 8, min: 0, max: 1e6, doc: How far from it they start in metres.}
hooks: [beginPlay]
