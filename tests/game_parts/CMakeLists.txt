troupe_add_game(arena DEFS game LIBRARY)

add_executable(game_parts_tests playing_test.cpp rules_test.cpp state_test.cpp ../support/heap.cpp)
target_link_libraries(game_parts_tests PRIVATE arena test_settings)
gtest_discover_tests(game_parts_tests TEST_PREFIX game_parts. DISCOVERY_MODE PRE_TEST)
