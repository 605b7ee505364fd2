cmake_minimum_required(VERSION 3.25)
project(starter CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(TROUPE_GIT_URL "" CACHE STRING "A repository to build Troupe from, in place of an installed one")
set(TROUPE_GIT_TAG main CACHE STRING "Its branch, tag or commit")
if(TROUPE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(troupe GIT_REPOSITORY "${TROUPE_GIT_URL}" GIT_TAG "${TROUPE_GIT_TAG}")
  FetchContent_MakeAvailable(troupe)
else()
  find_package(troupe REQUIRED)
endif()

option(STARTER_WEB "Also make build/web/starter, a static folder that plays in a browser" OFF)
if(STARTER_WEB)
  set(web WEB)
endif()
troupe_add_game(starter DEFS defs ${web})

enable_testing()
add_test(NAME starter.script COMMAND starter run levels/level.yaml --script levels/script.yaml
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
troupe_add_replay_tests(starter replays)
