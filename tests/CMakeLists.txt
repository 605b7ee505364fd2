find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# As in the runtime, names in anonymous namespaces must be unique in each target.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

troupe_add_game(test_game DEFS game LIBRARY)
troupe_add_game(awkward DEFS codegen/awkward) # The generator's hard cases must compile and link.

add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE . ../runtime/src)
target_compile_options(test_settings INTERFACE $<$<NOT:$<CONFIG:Debug>>:-O1>) # Quicker to build.
target_link_libraries(test_settings INTERFACE troupe_runtime troupe::bullet fmt::fmt GTest::gmock_main rapidcheck)

add_library(test_support STATIC support/busy_world.cpp support/stage.cpp)
target_link_libraries(test_support PUBLIC test_game test_settings)

# One executable for each layer, since some replace the allocator.
foreach(layer core state parts physics world io)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE test_settings)
  gtest_discover_tests(${layer}_tests TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST)
endforeach()
target_sources(parts_tests PRIVATE support/heap.cpp)
target_sources(world_tests PRIVATE support/heap.cpp)
target_link_libraries(world_tests PRIVATE test_support)
target_link_libraries(io_tests PRIVATE test_support)

add_subdirectory(players)
add_subdirectory(game_parts)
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

add_subdirectory(mechanics)

add_subdirectory(debugging)

if(TARGET troupe_viewer_tests)
  add_subdirectory(viewer)
endif()

include(black_box.cmake)
