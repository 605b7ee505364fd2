game: third_person
level: ../levels/third_person/level.yaml
seats: 4
player: {class: Hero}
parts:
  story:
    type: quests
    quests:
      escape: {objectives: [findKey, leave]}
  inventory: {type: inventory, items: [key]}
hooks: [onJoin, onLeave, story.onStart, story.onObjective, story.onComplete, inventory.onChange]
