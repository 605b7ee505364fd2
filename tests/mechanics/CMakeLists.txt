troupe_add_game(mechanics_game DEFS game LIBRARY)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(mechanics_tests ${sources} yard.cpp ../support/heap.cpp)
target_link_libraries(mechanics_tests PRIVATE mechanics_game test_settings)
gtest_discover_tests(mechanics_tests TEST_PREFIX mechanics. DISCOVERY_MODE PRE_TEST)
