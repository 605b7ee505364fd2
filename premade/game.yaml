# What every game has. A game without a game file of its own has these settings too.
game: premade
globals:
  sharedCamera: {type: actor, doc: "The CameraActor that was last activated for all, which those who join get too."}
seatState:
  checkpoint:
    type: struct
    optional: true
    doc: Where the seat respawns.
    fields: {volume: {type: actor}, order: 0, position: {type: vec3}, yaw: 0.0}
  prompted: {type: bool, doc: Whether the prompt on its HUD is an interactable's.}
  standing:
    type: struct
    doc: How far the seat is in the level's Race.
    fields:
      lap: {type: int, doc: It is 0 until the seat has crossed the line.}
      checkpoints: {type: int, doc: How many it has passed in all.}
      steps: {type: int64, doc: For how long it has raced.}
      place: {type: int, doc: "From 1, as it is now or as it finished."}
      finished: false
systems:
  - offerInteractions                           # interactable.cpp
  - {name: applyPhysicsVolumes, before: movement} # physics_volume.cpp
  - {name: offerPickups, phase: overlaps}       # pickup.cpp
  - {name: enforceKillHeight, phase: lifeSpans} # level_settings.cpp
hooks:
  - placePawn     # player_start.cpp
  - onJoin        # camera_actor.cpp
  - onDeath
  - onUnloadLevel
  - playBot
