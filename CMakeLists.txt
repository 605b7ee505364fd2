cmake_minimum_required(VERSION 3.25)
project(troupe VERSION 0.1.0 DESCRIPTION "A deterministic actor runtime for games" LANGUAGES CXX)

option(TROUPE_BUILD_TESTS "Build Troupe's tests" ${PROJECT_IS_TOP_LEVEL})
option(TROUPE_BUILD_VIEWER "Build the commands view and play, which need npm and CivetWeb" ON)
option(TROUPE_BUILD_BENCHMARKS "Build Troupe's benchmarks, which need EnTT" OFF)
set(TROUPE_BULLET_SOURCE_DIR "" CACHE PATH "Bullet's source, to build instead of using the system's Bullet")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>) # It warns inside libstdc++ 12's stable_sort.

include(GNUInstallDirs)
include(cmake/no_fused_multiply_add.cmake)
if(TROUPE_BULLET_SOURCE_DIR)
  include(cmake/bullet_from_source.cmake)
endif()
include(cmake/troupe_dependencies.cmake)
include(codegen/troupe_add_game.cmake)

add_subdirectory(runtime)
add_subdirectory(premade)
include(cmake/install.cmake)

if(PROJECT_IS_TOP_LEVEL)
  # The sample game.
  troupe_add_game(troupe DEFS defs)
  _troupe_mirror(troupe "${PROJECT_SOURCE_DIR}/generated/defs")
  _troupe_mirror(troupe_premade "${PROJECT_SOURCE_DIR}/generated/premade")
endif()

if(TROUPE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TROUPE_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
endif()
