troupe_add_game(parlour DEFS game LIBRARY)

add_executable(players_tests frames_test.cpp premade_test.cpp seats_test.cpp ../support/heap.cpp)
target_link_libraries(players_tests PRIVATE parlour test_settings)
gtest_discover_tests(players_tests TEST_PREFIX players. DISCOVERY_MODE PRE_TEST)
