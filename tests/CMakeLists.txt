find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# As in the runtime, names in anonymous namespaces must be unique in each target.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

troupe_add_game(awkward DEFS codegen/awkward) # The generator's hard cases must compile and link.

add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE . ../runtime/src)
target_compile_options(test_settings INTERFACE $<$<NOT:$<CONFIG:Debug>>:-O1>) # Quicker to build.
target_link_libraries(test_settings INTERFACE troupe_runtime troupe::format GTest::gmock_main rapidcheck)

# The C++ tests are in folders like those of the runtime. A program can hold only one game, so there is an executable
# for each of the games in games/, with the tests that include its fixture, and one for those that need no game.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
foreach(test IN LISTS tests)
  file(STRINGS "${test}" fixture REGEX "^#include \"games/" LIMIT_COUNT 1)
  set(game plain)
  if(fixture MATCHES "games/([a-z]+)/")
    set(game ${CMAKE_MATCH_1})
  endif()
  list(APPEND ${game}_tests "${test}")
endforeach()

foreach(game plain arcade arena armoury parlour stage yard)
  file(GLOB fixtures CONFIGURE_DEPENDS games/${game}/*.cpp)
  add_executable(${game}_tests ${${game}_tests} ${fixtures} support/heap.cpp)
  if(NOT game STREQUAL plain)
    troupe_add_game(${game} DEFS games/${game}/defs LIBRARY)
    target_link_libraries(${game}_tests PRIVATE ${game})
  endif()
  target_link_libraries(${game}_tests PRIVATE test_settings)
  gtest_discover_tests(${game}_tests TEST_PREFIX ${game}. DISCOVERY_MODE PRE_TEST)
endforeach()

add_subdirectory(docs)

add_subdirectory(../examples/embed examples/embed)
add_test(NAME examples.embed COMMAND embed)

add_subdirectory(../examples/board_game examples/board_game)
add_test(NAME examples.board_game.match
         COMMAND noughts_tool run --script "${PROJECT_SOURCE_DIR}/examples/board_game/match.yaml")
add_test(NAME examples.board_game.sleeping_room COMMAND sleeping_room)

add_subdirectory(../examples/horde examples/horde)
set_target_properties(horde PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_test(NAME examples.horde.fight COMMAND horde_tool run --script "${PROJECT_SOURCE_DIR}/examples/horde/fight.yaml")

set(HEIST_PYTHON ON)
add_subdirectory(../examples/heist examples/heist)
set_target_properties(heist PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_subdirectory(debugging)

troupe_add_game(minefield DEFS matches/minefield/defs PYTHON LEVELS matches/minefield/levels)
set_target_properties(minefield PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(minefield PRIVATE -O0) # Quicker to build.

if(TARGET troupe_viewer_tests)
  add_subdirectory(viewer)
endif()

include(black_box.cmake)
