# Games for the tests in this folder: one with planted faults, and two versions of another.
foreach(game planted first_version second_version)
  troupe_add_game(${game} DEFS ${game})
  set_target_properties(${game} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${game} PRIVATE -O0) # Quicker to build.
endforeach()
