# For another platform: the examples that have golden replays, beside the sample game.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(examples "${PROJECT_SOURCE_DIR}/examples")
troupe_add_game(heist DEFS "${examples}/heist/defs" SOURCES "${examples}/heist/bot.cpp")
troupe_add_game(horde DEFS "${examples}/horde/defs")
troupe_add_game(starter DEFS "${examples}/starter/defs")
